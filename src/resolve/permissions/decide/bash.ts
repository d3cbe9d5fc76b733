// A Bash call: deny and ask rules on every part, then syntax and paths, then allow rules and read-only commands.
import { BASH } from '../../../facts/bash-commands.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import type { Ruling } from '../../../types/verdict.ts';
import { isAcceptedAsEdit } from '../bash/files.ts';
import { canBeReadOnly, isReadOnly, needsExactRule } from '../bash/read-only.ts';
import { programName, type Script } from '../bash/types.ts';
import { type CommandForms, commandForms } from '../bash/wrappers.ts';
import type { CommandRule } from '../match/commands.ts';
import type { RuleSet } from '../match/rule-set.ts';
import { type CommandStep, commandSteps } from './command-steps.ts';
import type { Check, DecisionContext } from './context.ts';
import { acceptsEdits } from './paths.ts';
import { shellRemovalRuling } from './shell-removals.ts';
import { xargsObjection } from './xargs.ts';
import { byRule, type Matches, NO_MATCHES, NO_RULE, type Subject, toCheck } from './rule-checks.ts';

const rulesIn = (found: readonly CommandRule[]): PermissionRule[] => found.map(({ rule }) => rule);

const isExact = ({ pattern }: CommandRule): boolean => pattern.kind === 'exact';
const isOpenEnded = (rule: CommandRule): boolean => rule.pattern.pieces.at(-1) === '' && !isExact(rule);

function allowRules({ allow, afterXargs, inner }: CommandForms, context: DecisionContext): CommandRule[] {
  const found = context.allow.matchingCommands(allow);
  if (afterXargs) found.push(...context.allow.matchingCommands([afterXargs]).filter(isOpenEnded));
  return found.length > 1 && needsExactRule(inner)
    ? found.sort((a, b) => Number(isExact(b)) - Number(isExact(a)))
    : found;
}

/** What happens to a command that no deny or ask rule matches. */
function openRuling(
  { command, forms, objection }: CommandStep,
  allowed: CommandRule[],
  context: DecisionContext,
): Ruling {
  const { release } = context.configuration;
  if (objection) return { decision: 'ask', reason: objection };
  if (BASH.needExactRule.includes(programName(forms.inner)))
    return { decision: 'ask', reason: 'it can run other commands, so only an exact rule for the whole call allows it' };
  const hiddenFiles = xargsObjection(forms, allowed.length > 0, context);
  if (hiddenFiles && !context.allow.matchingCommands(forms.allow).length)
    return { decision: 'ask', reason: hiddenFiles };
  if (needsExactRule(forms.inner) && allowed[0]?.pattern.kind !== 'exact')
    return { decision: 'ask', reason: 'it can run other commands or write files, so only an exact rule allows it' };
  const byAllow = byRule(rulesIn(allowed));
  if (byAllow) return byAllow;
  if (acceptsEdits(context) && isAcceptedAsEdit(forms.unwrapped, release))
    return { decision: 'allow', reason: 'this mode accepts file commands in the working folders' };
  const nested = forms.plain.every(({ text }) => /^\w+=/.test(text)) ? [] : command.nested;
  if (isReadOnly(forms.plain) && nested.every((inner) => isReadOnly(commandForms(inner, release).plain)))
    return { decision: 'allow', reason: 'it is a read-only command' };
  const why = canBeReadOnly(forms.plain) ? ', and with these arguments it does not count as read-only' : '';
  return { decision: 'ask', reason: NO_RULE + why };
}

/** The deny or ask rules that match the whole text, and decide no part. Usually only an exact rule can. */
function wholeTextRules(
  { text, commands, hasPipe, obstacle }: Script,
  parts: readonly Check[],
  rules: RuleSet,
  { configuration: { release } }: DecisionContext,
): PermissionRule[] {
  const found = rules.commands().matching(text);
  if (!found.length) return [];
  const comparesPipes = hasPipe && release.has('deny-matches-pipelines');
  const isUnsplit = obstacle && (obstacle.level !== 'prompts' || release.has('deny-checks-every-command'));
  const hasNoName = commands.every(({ words }) => !words.length);
  return rulesIn(
    found.filter(({ rule, pattern: { kind, bare } }) => {
      if (parts.some((part) => part.rule === rule)) return false;
      if (kind === 'exact' || bare === text || hasNoName) return true;
      return (comparesPipes && rule.content?.includes('|')) || (kind === 'wildcard' && isUnsplit);
    }),
  );
}

/** One check for each command, each followed by those of its files. `exact` are the allow rules for the whole text. */
function checkParts(
  script: Script,
  exact: readonly PermissionRule[],
  ofTool: Matches,
  context: DecisionContext,
): Check[] {
  const allowsAll = byRule(ofTool.allow);
  const parts: Check[] = [];
  for (const step of commandSteps(script, context)) {
    const { forms, files, objection, isUnchecked } = step;
    const texts = isUnchecked ? [] : forms.deny;
    const allowed = allowRules(forms, context);
    const matches: Matches = {
      deny: rulesIn(context.deny.matchingCommands(texts)),
      ask: rulesIn(context.ask.matchingCommands(texts)),
      allow: rulesIn(allowed).concat(ofTool.allow),
    };
    const ruling =
      byRule(matches.deny) ??
      byRule(matches.ask) ??
      shellRemovalRuling(forms, context) ??
      allowsAll ??
      (objection ? undefined : byRule(exact)) ??
      openRuling(step, allowed, context);
    const subject: Subject = { text: forms.text, subject: { kind: 'command', texts } };
    if (subject.text) parts.push(toCheck(subject, matches, ruling));
    for (const file of files) if (!(file.isWaivable && allowsAll)) parts.push({ ...file, usedBy: subject });
  }
  return parts;
}

export function checkBash(script: Script, ofTool: Matches, context: DecisionContext): Check[] {
  const { text, obstacle } = script;
  const all: Subject = { text, subject: { kind: 'tool' } };
  if (obstacle?.isUnread)
    return [toCheck(all, NO_MATCHES, { decision: 'unknown', reason: `it has ${obstacle.what}`, needsUser: true })];
  const exact = rulesIn(context.allow.commands().matching(text).filter(isExact));
  const parts = checkParts(script, exact, ofTool, context);
  const whole: Matches = {
    deny: wholeTextRules(script, parts, context.deny, context).concat(ofTool.deny),
    ask: wholeTextRules(script, parts, context.ask, context).concat(ofTool.ask),
    allow: exact.concat(ofTool.allow),
  };
  const isBlocked = obstacle && !ofTool.allow.length && !(exact.length && obstacle.level !== 'prompts');
  const ruling: Ruling | undefined =
    byRule(whole.deny) ??
    (parts.some(({ decision }) => decision === 'deny') ? undefined : byRule(whole.ask)) ??
    (isBlocked
      ? { decision: 'ask', reason: `it has ${obstacle.what}, so rules for its parts do not allow it` }
      : undefined) ??
    (parts.length ? undefined : { decision: 'allow', reason: 'it runs nothing' });
  return ruling ? [toCheck(all, whole, ruling), ...parts] : parts;
}
