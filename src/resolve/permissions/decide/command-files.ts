// The checks of the files that one command names. They apply whichever Bash rule allows the command.
import { posix } from 'node:path';
import type { FileUse } from '../bash/files.ts';
import { type Argument, looksExpanded } from '../bash/types.ts';
import { absolutePath, pathBelow } from '../folders.ts';
import type { Check, DecisionContext } from './context.ts';
import { acceptsEdits, isInWorkingFolders, mayBeCopied, pathRules, protectionRuling } from './paths.ts';
import { byRule, type FirmRuling, NO_MATCHES, toCheck } from './rule-checks.ts';

export interface FileCheck extends Check {
  /** An allow rule for the whole of Bash lifts it. */
  isWaivable?: boolean;
}

/** Where earlier `cd` commands lead. Claude Code is sure of that only after `cd /a` or `cd ./a`; for writes, with `&&`. */
export interface CurrentFolder {
  path: string;
  isKnownToReads: boolean;
  isKnownToWrites: boolean;
}

const DRIVE = /^[a-z]:/i;

/** For a glob, the folder that it searches. */
export function targetPath(
  { value, text, hasGlob }: Argument,
  from: string,
  { folders, configuration }: DecisionContext,
): string {
  const path = hasGlob ? posix.dirname(`${value.split(/[*?[]/, 1)[0]}x`) : value;
  // A quoted `~` is an ordinary name, and so is `c:` except on Windows.
  const isPlainName = DRIVE.test(path)
    ? !DRIVE.test(configuration.projectFolder ?? '')
    : path.startsWith('~') && !text.startsWith('~');
  return absolutePath(isPlainName ? `./${path}` : path, from, folders.home);
}

const ask = (reason: string): FirmRuling => ({ decision: 'ask', reason });

/** The root, a folder directly below it, the home folder, or a folder that holds the project. */
function isCritical(path: string, { folders: { home, working } }: DecisionContext): boolean {
  return posix.dirname(path) === '/' || [home, working].some((folder) => pathBelow(path, folder) !== undefined);
}

/** For a removal that no rule can allow. */
export function unsafeRemovalRuling(reason: string, { usesClassifier, configuration }: DecisionContext): FirmRuling {
  const { launch, release } = configuration;
  if (usesClassifier && launch.print && release.has('print-denies-unsafe-removals'))
    return { decision: 'deny', reason: `${reason}; claude -p cannot ask` };
  return { ...ask(reason), needsUser: !(usesClassifier && release.has('classifier-judges-critical-removals')) };
}

/** Why the file needs approval whatever is allowed. */
function safetyRuling(
  { target, writes, isCopied, isRemoved }: FileUse,
  path: string,
  context: DecisionContext,
): FirmRuling | undefined {
  if (isRemoved && !target.hasGlob && isCritical(path, context))
    return unsafeRemovalRuling('no rule allows removing a system folder, the home folder or the project', context);
  if (isCopied && mayBeCopied(path, context)) return undefined;
  if (writes) return protectionRuling(path, context);
  const setting = context.switchedOn('blockReadsOutsideWorkingDirectories');
  if (!setting || isInWorkingFolders(path, context)) return undefined;
  return { ...ask('a setting blocks reads outside the working folders'), setting, needsUser: true };
}

/** Why the file needs approval unless all of Bash is allowed, or the rule that allows it. */
function accessRuling(
  use: FileUse,
  path: string,
  folder: CurrentFolder,
  context: DecisionContext,
): FirmRuling | undefined {
  const { target, writes, isRedirect } = use;
  if (looksExpanded(target)) return ask('the path has a $ or a backtick, so no Read or Edit rule is compared with it');
  if (target.hasGlob && (writes || isRedirect)) return ask('a glob names the file');
  if (isRedirect && writes && target.text.startsWith('~')) return ask('a redirection names it with ~');
  const guardsReads =
    context.configuration.release.has('reads-after-cd-ask') && context.deny.withContent('Read').length > 0;
  const mayBeDenied = !/^[/~]/.test(target.value) && (isRedirect || guardsReads);
  if (writes ? !folder.isKnownToWrites : mayBeDenied && !folder.isKnownToReads)
    return ask('Claude Code is only sure of the folder after a cd of the form "cd ./folder &&"');
  if (/(?:^|\/)(?!\.\.?\/)[^/]+\/\.\.(?:\/|$)/.test(target.value)) return ask('the path has ".." after a folder');
  const allowed = byRule(pathRules('allow', writes ? 'Edit' : 'Read', path, context));
  if (allowed) return allowed;
  if (!isInWorkingFolders(path, context)) return ask('the path is outside the working folders');
  return writes && isRedirect && !acceptsEdits(context)
    ? ask('a redirection needs an Edit rule, and none matches')
    : undefined;
}

function checkFile(use: FileUse, folder: CurrentFolder, context: DecisionContext): FileCheck | undefined {
  const { target, reads, writes } = use;
  const check = (ruling: FirmRuling, path: string): Check => {
    const tool = writes && ruling.rule?.tool !== 'Read' ? 'Edit' : 'Read';
    return toCheck({ text: target.text, subject: { kind: 'path', tool, path } }, NO_MATCHES, ruling);
  };
  const checksLinkNames = context.configuration.release.has('commands-check-link-names');
  // A `cd` may fail, so deny rules are checked from both folders.
  const paths = [folder.path, context.folders.working].map((from) => targetPath(target, from, context));
  const isUncompared = target.isComputed || looksExpanded(target) || (target.hasGlob && writes);
  for (const path of isUncompared ? [] : new Set(paths)) {
    const compared = checksLinkNames ? path : (context.spellings(path).at(-1) ?? path);
    const denial = (tool: 'Read' | 'Edit'): FirmRuling | undefined =>
      byRule(pathRules('deny', tool, compared, context));
    const denied = (reads && denial('Read')) || (writes && denial('Edit'));
    if (denied) return check(denied, path);
  }
  const path = paths[folder.isKnownToReads ? 0 : 1] as string;
  const unsafe = safetyRuling(use, path, context);
  const ruling = unsafe ?? accessRuling(use, path, folder, context);
  return ruling && { ...check(ruling, path), isWaivable: !unsafe };
}

export function checkFiles(uses: readonly FileUse[], folder: CurrentFolder, context: DecisionContext): FileCheck[] {
  if (!uses.length) return [];
  // Where `cp` writes outside the working folders, Claude Code asks before it compares the source with Edit rules.
  const destination = uses[0]?.isCopied && context.configuration.release.has('copy-out-asks-first') && uses.at(-1);
  const copiesOut =
    destination && !isInWorkingFolders(targetPath(destination.target, context.folders.working, context), context);
  return uses.flatMap((use) => {
    const check = checkFile(use, folder, context);
    return !check || (copiesOut && use.isCopied && check.rule?.tool === 'Edit') ? [] : check;
  });
}
