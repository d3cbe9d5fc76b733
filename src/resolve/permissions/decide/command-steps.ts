// Follows the commands of a script in order, with the folder that each runs in.
import { fileCommandFacts } from '../../../facts/bash-commands.ts';
import { argumentFiles, redirectFiles } from '../bash/files.ts';
import { argumentValues, literal, looksExpanded, programName, type Script, type SimpleCommand } from '../bash/types.ts';
import { type CommandForms, commandForms } from '../bash/wrappers.ts';
import { checkFiles, type CurrentFolder, type FileCheck, targetPath } from './command-files.ts';
import type { DecisionContext } from './context.ts';
import { isInWorkingFolders } from './paths.ts';

export interface CommandStep {
  command: SimpleCommand;
  forms: CommandForms;
  /** Only the files that a rule matches, or that need approval. */
  files: FileCheck[];
  /** Why it needs approval even if a rule for this command matches. */
  objection?: string;
  /** No deny or ask rule is compared with it. */
  isUnchecked?: boolean;
}

function objectionTo({ command, forms: { inner } }: CommandStep, changesFolder: boolean): string | undefined {
  if (programName(command.words) === 'env' && command.words[1]?.value.startsWith('--'))
    return 'env has an option that Claude Code does not read';
  const name = programName(inner);
  if (name === 'git' && changesFolder) return "it runs git with a cd, so another repository's hooks could run";
  const hasFlags = (name === 'cp' || name === 'mv') && argumentValues(inner).some((arg) => arg.startsWith('-'));
  if (hasFlags) return 'it has flags, so Claude Code cannot tell which files it writes';
  const hidesComment = inner.some(({ text }) => /\n[ \t]*#/.test(text) && !text.includes('<<'));
  return hidesComment ? 'an argument has a line that starts with "#"' : undefined;
}

/** Old releases stop at the first reason to ask, which may come before they reach a file's deny rule. */
function doubtfulDenials({ files, objection }: CommandStep, changesFolder: boolean): FileCheck[] {
  const reason = 'this release may ask, or allow it, before it checks the deny rule for this path';
  const isSure = !changesFolder && !objection && files.every(({ decision }) => decision !== 'ask');
  return files.map((file) =>
    file.decision === 'deny' && !isSure
      ? { ...file, decision: 'unknown', reason, rule: undefined, needsUser: true }
      : file,
  );
}

export function commandSteps({ commands, obstacle }: Script, context: DecisionContext): CommandStep[] {
  const { release } = context.configuration;
  const steps = commands.map((command): CommandStep => ({ command, forms: commandForms(command, release), files: [] }));
  const checksAll = release.has('deny-checks-every-command');
  if (obstacle && !checksAll) for (const step of steps) step.isUnchecked = step.command.isNested;
  if (obstacle && obstacle.level !== 'prompts') return steps;

  let folder: CurrentFolder = { path: context.folders.working, isKnownToReads: true, isKnownToWrites: true };
  let changes = 0;
  for (const step of steps) {
    const { command, forms } = step;
    const name = programName(forms.inner);
    step.files = checkFiles(argumentFiles(forms.inner, release), folder, context);
    if (command.redirects.length)
      step.files = step.files.concat(checkFiles(redirectFiles(command.redirects, release), folder, context));
    if (forms.inner.length === 1 && !folder.isKnownToWrites && fileCommandFacts(name)?.writes)
      step.objection = 'it is a command that writes, after a cd';
    if (name !== 'cd') continue;
    const target = forms.inner[1] ?? literal('~');
    const path = targetPath(target, folder.path, context);
    if (path === folder.path && !changes) continue;
    const isKnown = folder.isKnownToReads && /^\.?\//.test(target.value);
    folder = { path, isKnownToReads: isKnown, isKnownToWrites: isKnown && command.guardsNext === true };
    if (changes++) step.objection = 'it changes the folder more than once';
    else if (looksExpanded(target)) step.objection = 'the folder has a $ or a backtick';
    else if (!isInWorkingFolders(path, context)) step.objection = 'it leaves the working folders';
  }
  for (const step of steps) {
    step.objection ??= objectionTo(step, changes > 0);
    if (!release.has('deny-checks-every-file')) step.files = doubtfulDenials(step, changes > 0);
    if (!checksAll && changes > 1) step.isUnchecked = true;
    // Of the checks of files, only deny rules reach into a subshell.
    if (step.command.inSubshell)
      step.files = step.files.filter(({ decision }) => decision === 'deny' && release.has('subshells-check-paths'));
  }
  return steps;
}
