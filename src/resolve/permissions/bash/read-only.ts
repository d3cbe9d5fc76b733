// The commands that run without approval because they change nothing.
import { BASH, hasFlag, type ReadOnlyFlags, readOnlyFlags } from '../../../facts/bash-commands.ts';
import { isSimpleSed } from './sed.ts';
import { type Argument, argumentValues, joinWords, looksExpanded, programName } from './types.ts';
import { isAssignment } from './wrappers.ts';

/** Undefined where it depends on a flag that is not recorded. */
type Answer = boolean | undefined;

/** As in `lsof -i:3000` or `grep -nA3`. */
const ATTACHED_VALUE = /^-[a-zA-Z]+:|^-[a-zA-Z]{2,}\d/;

/** Commands that can run other code or write through their arguments, so that only an exact rule allows them. */
export function needsExactRule(words: readonly Argument[]): boolean {
  const name = programName(words);
  const hasArgument = (pattern: RegExp): boolean => argumentValues(words).some((arg) => pattern.test(arg));
  if (name === 'find') return words.some(({ hasGlob, value }) => hasGlob || BASH.findActions.includes(value));
  if (name === 'jq') return hasArgument(/^(?:-f|--from-file|--rawfile|--slurpfile|-L)$|\bsystem\s*\(/);
  if (name === 'awk') return hasArgument(/\bsystem\s*\(/);
  return BASH.needExactRule.includes(name);
}

function hasReadOnlyFlags(args: readonly Argument[], facts: ReadOnlyFlags): Answer {
  const { flags, valueFlags, askingFlags, noOperands, listing, allowsGlobs, operandPrefix } = facts;
  if (!allowsGlobs && args.some(({ hasGlob }) => hasGlob)) return false;
  // Even in quotes, this counts as a brace expansion.
  if (args.some(({ value }) => value.includes('{') && /,|\.\./.test(value))) return false;
  let answer: Answer = true;
  let [hasOperand, lists] = [false, false];
  for (let at = 0; at < args.length; at++) {
    const { value } = args[at] as Argument;
    if (value === '--') break;
    hasOperand ||= !value.startsWith('-') && !(operandPrefix && value.startsWith(operandPrefix));
    if (!/^-./.test(value)) continue;
    // `-5` and `-k2` are listed as `-N` and `-kN`.
    const flag = value.replace(/=.*/s, '').replace(/(?<=^-[a-zA-Z]?)\d[\d,]*$/, 'N');
    const letters = /^-[a-zA-Z]+$/.test(flag) ? [...flag.slice(1)].map((letter) => `-${letter}`) : [flag];
    lists ||= hasFlag(listing, flag);
    const hasValue = value.includes('=');
    if (hasFlag(valueFlags, flag)) {
      if (!hasValue && ++at === args.length) return false;
    } else if (hasFlag(flags, flag)) {
      if (hasValue) return false;
    } else if (ATTACHED_VALUE.test(value) || [flag, ...letters].some((one) => hasFlag(askingFlags, one))) return false;
    else if (!letters.every((letter) => hasFlag(flags, letter))) answer = undefined;
  }
  return noOperands && hasOperand && !lists ? false : answer;
}

/** The command that `xargs` runs, or an empty name if it has a flag that Claude Code does not know. */
export function xargsCommand(args: readonly string[]): string[] {
  let at = 0;
  while (args[at]?.startsWith('-')) {
    if (/^-[0rt]+$/.test(args[at] as string)) at += 1;
    else if (/^-[nPLI]$/.test(args[at] as string)) at += 2;
    else return [''];
  }
  return args.slice(at);
}

export function isReadOnly(words: readonly Argument[]): Answer {
  if (words.every(isAssignment)) return true;
  const name = programName(words);
  const args = argumentValues(words);
  if (needsExactRule(words) || words.some(({ isComputed, text }) => isComputed && text.includes('$?'))) return false;
  if (words.some(looksExpanded) && !BASH.readOnlyWithDollarSigns.includes(name)) return false;
  if (name === 'sed') return !words.some(({ hasGlob }) => hasGlob) && isSimpleSed(args);
  if (name === 'xargs') return BASH.readOnlyAfterXargs.includes(xargsCommand(args)[0] ?? 'echo');
  if (name === 'jq' && args.some((arg) => /(?<![.\w])env\b|\$ENV/.test(arg))) return false;
  if (BASH.readOnlyWithAnyArguments.includes(name) || BASH.readOnlyExactly.includes(joinWords(words))) return true;
  for (const length of [3, 2, 1]) {
    const facts = length <= words.length ? readOnlyFlags([name, ...args.slice(0, length - 1)].join(' ')) : undefined;
    if (facts) return hasReadOnlyFlags(words.slice(length), facts);
  }
  return false;
}
