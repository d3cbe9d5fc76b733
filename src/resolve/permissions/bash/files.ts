// The files that Claude Code sees a command read or write.
import { BASH, type FileCommand, fileCommandFacts, hasFlag } from '../../../facts/bash-commands.ts';
import type { Release } from '../../../types/release.ts';
import { isSimpleSed } from './sed.ts';
import { type Argument, argumentValues, type FileRedirect, literal, programName } from './types.ts';

export interface FileUse {
  target: Argument;
  reads: boolean;
  writes: boolean;
  /** The source of `cp`, which is mostly checked as if it were written. */
  isCopied?: boolean;
  isRemoved?: boolean;
  isRedirect?: boolean;
}

function operands(args: readonly Argument[], { valueFlags, script }: FileCommand): Argument[] {
  const found: Argument[] = [];
  let needsScript = script !== undefined;
  for (let at = 0; at < args.length; at++) {
    const argument = args[at] as Argument;
    if (argument.value === '--') {
      found.push(...args.slice(at + 1));
      break;
    }
    if (!argument.value.startsWith('-') && argument.value) found.push(argument);
    if (hasFlag(script, argument.value)) needsScript = false;
    if (hasFlag(valueFlags, argument.value)) at++;
  }
  return found.slice(needsScript ? 1 : 0);
}

/** The folders before the first test, and the files that tests name. */
function findOperands(args: readonly Argument[]): Argument[] {
  const firstTest = args.findIndex(({ value }) => /^[-(!]/.test(value));
  return args.filter((_, at) => firstTest < 0 || at < firstTest || /^-(?:path|newer)$/.test(args[at - 1]?.value ?? ''));
}

export function argumentFiles(words: readonly Argument[], release: Release): FileUse[] {
  const length = programName(words) === 'git' ? 2 : 1;
  const name = length === 2 ? `git ${words[1]?.value ?? ''}` : programName(words);
  const facts = fileCommandFacts(name);
  if (!facts || (facts.needs && !release.has(facts.needs))) return [];
  const args = words.slice(length);
  const editsInPlace = name === 'sed' && args.some(({ value }) => /^(?:-[a-zA-Z]*i|--in-place)/.test(value));
  const writes = facts.writes === true || editsInPlace;
  const named = name === 'find' ? findOperands(args) : operands(args, facts);
  const searchesFolder =
    facts.defaultsToFolder || (name === 'grep' && args.some(({ value }) => /^-[a-zA-Z]*[rR]/.test(value)));
  const targets = !named.length && searchesFolder ? [literal('.')] : named;
  const uses = targets.map((target, at): FileUse => {
    const isSource = (name === 'cp' || name === 'mv') && at < targets.length - 1;
    return {
      target,
      reads: !writes || ((editsInPlace || isSource) && release.has('read-deny-stops-file-commands')),
      writes,
      isCopied: isSource && name === 'cp',
      isRemoved: name === 'rm' || name === 'rmdir',
    };
  });
  return writes ? uses.filter(({ target }) => target.value !== '/dev/null') : uses;
}

export function redirectFiles(redirects: readonly FileRedirect[], release: Release): FileUse[] {
  return redirects
    .filter(({ writes }) => writes || release.has('input-redirects-check-paths'))
    .map(({ target, writes }) => ({ target, reads: !writes, writes, isRedirect: true }));
}

/** Whether `acceptEdits` mode lets it run, given that its files are in the working folders. */
export function isAcceptedAsEdit(words: readonly Argument[], release: Release): boolean {
  const name = programName(words);
  if (name === 'sed') return isSimpleSed(argumentValues(words), true);
  return BASH.acceptedAsEdits.includes(name) && !(name === 'mv' && release.has('accept-edits-asks-for-mv'));
}
