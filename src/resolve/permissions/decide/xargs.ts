// `xargs` gives a command files that Claude Code cannot see, and so cannot compare with path rules.
import { BASH, fileCommandFacts } from '../../../facts/bash-commands.ts';
import { xargsCommand } from '../bash/read-only.ts';
import { argumentValues, programName } from '../bash/types.ts';
import type { CommandForms } from '../bash/wrappers.ts';
import type { DecisionContext } from './context.ts';

/** Why only a rule for `xargs` itself allows the command. `hasRule`: an allow rule matches the command that it runs. */
export function xargsObjection(
  { unwrapped }: CommandForms,
  hasRule: boolean,
  context: DecisionContext,
): string | undefined {
  if (programName(unwrapped) !== 'xargs') return undefined;
  const [name = '', subcommand] = xargsCommand(argumentValues(unwrapped));
  const facts = fileCommandFacts(name) ?? fileCommandFacts(`${name} ${subcommand}`);
  if (!facts || !context.configuration.release.has(hasRule ? 'xargs-files-need-own-rule' : 'xargs-reads-ask'))
    return undefined;
  if (facts.writes || BASH.neverAfterXargs.includes(name))
    return 'xargs gives it files to change that Claude Code cannot see';
  return context.deny.withContent('Read').length
    ? 'xargs gives it files that Claude Code cannot compare with the Read deny rules'
    : undefined;
}
