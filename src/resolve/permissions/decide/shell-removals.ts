// Rules do not look inside `sh -c '…'`, with one exception: a removal that they would stop needs approval.
import { BASH } from '../../../facts/bash-commands.ts';
import { afterLastSlash } from '../../../util/path-text.ts';
import { readScript } from '../bash/script.ts';
import { type Argument, argumentValues, programName } from '../bash/types.ts';
import type { CommandForms } from '../bash/wrappers.ts';
import { unsafeRemovalRuling } from './command-files.ts';
import { type CommandStep, commandSteps } from './command-steps.ts';
import type { DecisionContext } from './context.ts';
import type { FirmRuling } from './rule-checks.ts';

const baseName = (words: readonly Argument[]): string => afterLastSlash(programName(words));

function isStoppedRemoval({ forms, files }: CommandStep, { deny }: DecisionContext): boolean {
  if (!['rm', 'rmdir'].includes(baseName(forms.innermost))) return false;
  return (
    deny.matchingCommands(forms.deny).length > 0 || files.some((file) => file.decision === 'deny' || file.needsUser)
  );
}

export function shellRemovalRuling({ innermost }: CommandForms, context: DecisionContext): FirmRuling | undefined {
  const { release } = context.configuration;
  if (!BASH.shells.includes(baseName(innermost)) || !release.has('shell-removals-ask')) return undefined;
  const text = argumentValues(innermost).find((_, at, args) => /^-[a-z]*c[a-z]*$/.test(args[at - 1] ?? ''));
  const steps = text ? commandSteps(readScript(text, release, context.folders.home), context) : [];
  return steps.some((step) => isStoppedRemoval(step, context))
    ? unsafeRemovalRuling('its script has an rm or rmdir that no allow rule can approve', context)
    : undefined;
}
