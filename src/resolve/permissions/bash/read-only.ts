// The commands that run without approval because they change nothing.
import { BASH, hasFlag, type ReadOnlyFlags, readOnlyFlags } from '../../../facts/bash-commands.ts';
import { isSimpleSed } from './sed.ts';
import { type Argument, argumentValues, joinWords, looksExpanded, programName } from './types.ts';
import { isAssignment } from './wrappers.ts';

/** Commands that can run other code or write through their arguments, so that only an exact rule allows them. */
export function needsExactRule(words: readonly Argument[]): boolean {
  const name = programName(words);
  const hasArgument = (pattern: RegExp): boolean => argumentValues(words).some((arg) => pattern.test(arg));
  if (name === 'find') return words.some(({ hasGlob, value }) => hasGlob || BASH.findActions.includes(value));
  if (name === 'jq') return hasArgument(/^(?:-f|--from-file|--rawfile|--slurpfile|-L)$|\bsystem\s*\(/);
  if (name === 'awk') return hasArgument(/\bsystem\s*\(/);
  return BASH.needExactRule.includes(name);
}

/** A flag that takes no value, several such letters, or a number where one may stand. */
function isWholeFlag(text: string, program: string, { flags, valueFlags, attachesNumbers }: ReadOnlyFlags): boolean {
  if (hasFlag(flags, text)) return true;
  if (/^-\d+$/.test(text) && program === 'git') return true;
  if (attachesNumbers && /^-[a-zA-Z]\d+$/.test(text)) return hasFlag(valueFlags, text.slice(0, 2));
  return /^-\w+$/.test(text) && [...text.slice(1)].every((letter) => hasFlag(flags, `-${letter}`));
}

function hasReadOnlyFlags(program: string, args: readonly Argument[], facts: ReadOnlyFlags): boolean {
  const { valueFlags, noOperands, listing, operands } = facts;
  // Even in quotes, this counts as a brace expansion.
  if (args.some(({ value }) => value.includes('{') && /,|\.\./.test(value))) return false;
  let hasOperand = false;
  for (let at = 0; at < args.length; at++) {
    const { value: text } = args[at] as Argument;
    if (text === '--') break;
    const flag = text.split('=', 1)[0] as string;
    if (!/^-./.test(text)) {
      if (operands && !new RegExp(operands).test(text)) return false;
      hasOperand = true;
    } else if (hasFlag(valueFlags, flag)) {
      const value = flag === text ? args[++at]?.value : text.slice(flag.length + 1);
      const isReverseSort = program === 'git' && text.startsWith('--sort=-');
      if (value === undefined || (/^-./.test(value) && !isReverseSort)) return false;
    } else if (!isWholeFlag(text, program, facts)) return false;
  }
  return !(noOperands && hasOperand) || args.some(({ value }) => hasFlag(listing, value));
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

/** The entry for the longest command that the words start with, and the arguments after it. */
function flagFacts(words: readonly Argument[]): { facts: ReadOnlyFlags; args: Argument[] } | undefined {
  const start = words.slice(0, 3).map(({ value }) => value);
  for (let length = start.length; length > 0; length--) {
    const facts = readOnlyFlags(start.slice(0, length).join(' '));
    if (facts) return { facts, args: words.slice(length) };
  }
  return undefined;
}

export function isReadOnly(words: readonly Argument[]): boolean {
  if (words.every(isAssignment)) return true;
  const name = programName(words);
  const args = argumentValues(words);
  if (needsExactRule(words) || words.some(({ isComputed, text }) => isComputed && text.includes('$?'))) return false;
  if (words.some(looksExpanded) && !BASH.readOnlyWithDollarSigns.includes(name)) return false;
  if (words.some(({ hasGlob }) => hasGlob) && !BASH.readOnlyWithGlobs.includes(name)) return false;
  if (name === 'sed') return isSimpleSed(args);
  if (name === 'xargs') return BASH.readOnlyAfterXargs.includes(xargsCommand(args)[0] ?? 'echo');
  if (name === 'jq' && args.some((arg) => /(?<![.\w])env\b|\$ENV/.test(arg))) return false;
  if (name === 'jq' && args.every((arg) => arg.startsWith('-'))) return false;
  if (BASH.readOnlyWithAnyArguments.includes(name) || BASH.readOnlyExactly.includes(joinWords(words))) return true;
  const known = flagFacts(words);
  return !!known && hasReadOnlyFlags(name, known.args, known.facts);
}

/** Whether the command is read-only with some arguments. */
export function canBeReadOnly(words: readonly Argument[]): boolean {
  return BASH.readOnlyWithAnyArguments.includes(programName(words)) || !!flagFacts(words);
}
