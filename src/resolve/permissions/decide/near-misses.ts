// The rules that look as if they apply to a part of a call, and why they do not.
import { pathRuleTool } from '../../../facts/permission-rules.ts';
import { currentToolName } from '../../../facts/tools.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import type { CallPart, NearMiss } from '../../../types/verdict.ts';
import { parsePermissionRule } from '../../../validate/permission-syntax.ts';
import { WHY_INACTIVE } from '../entries.ts';
import { matchesCommand, parseCommandPattern } from '../match/commands.ts';
import { RuleSet } from '../match/rule-set.ts';
import { isTooBroadForClassifier } from './broad-rules.ts';
import type { DecisionContext } from './context.ts';
import { nameRules } from './tools.ts';

/** Whether the rule would match by itself, taken as the widest kind: a deny rule. */
function wouldMatch(
  rule: PermissionRule,
  { subject, text }: CallPart,
  tool: string,
  context: DecisionContext,
): boolean {
  const { content } = rule;
  const alone = (): RuleSet => new RuleSet([{ ...rule, list: 'deny' }], () => context.folders);
  if (content === undefined) return alone().wholeTool(tool).length > 0;
  if (currentToolName(rule.tool) !== (subject.kind === 'path' ? subject.tool : tool)) return false;
  if (subject.kind === 'command')
    return subject.texts.some((form) => matchesCommand(parseCommandPattern(content), form));
  if (subject.kind === 'path') return alone().path(subject.tool, subject.path).length > 0;
  return (subject.kind === 'host' ? alone().host(subject.host) : nameRules(tool, text, alone())).length > 0;
}

/** `-fr` for `-rf`, and `"push"` for `push`. */
const looksLike = (word: string): string =>
  /^-\w+$/.test(word) ? [...word].sort().join('') : word.replace(/["']/g, '');

function commandMiss({ content = '' }: PermissionRule, command: string): string | undefined {
  const { kind, pieces, bare } = parseCommandPattern(content);
  const start = kind === 'exact' ? pieces[0] : bare;
  if (!start) return undefined;
  if (command.startsWith(start)) {
    const next = command[start.length] ?? '';
    if (kind === 'exact') return next === ' ' ? 'has no wildcard, so it matches only that exact command' : undefined;
    return /\w/.test(next) ? undefined : 'matches only where a space or the end of the command follows its last word';
  }
  const [wanted, words] = [start.split(' ').map(looksLike), command.split(' ').map(looksLike)];
  return wanted[0] === words[0] && wanted.length > 1 && wanted.every((word) => words.includes(word))
    ? 'matches only a command that starts with exactly its text'
    : undefined;
}

function whyMissed(rule: PermissionRule, part: CallPart, tool: string, context: DecisionContext): string | undefined {
  const { subject } = part;
  const { inactive, defect, list, content } = rule;
  const matches = (other: PermissionRule): boolean => wouldMatch(other, part, tool, context);
  if (defect?.replacement?.some((text) => matches({ ...rule, content: undefined, ...parsePermissionRule(text) })))
    return `does not match, because ${defect.cause}`;
  if (matches(rule)) {
    if (inactive) return `is not in force: ${WHY_INACTIVE[inactive.reason]}`;
    if (context.usesClassifier && isTooBroadForClassifier(rule, context.configuration.release))
      return 'could run any code, so this mode ignores it';
    if (list === 'deny' || part.decision === list || part.decision === 'deny') return undefined;
    if (list === 'ask')
      return tool === 'Bash' ? 'does not apply to commands' : 'names one agent or skill, which never asks';
    if (content === undefined) return tool === 'Bash' ? undefined : 'applies only in the working folders';
    if (subject.kind === 'command') return 'does not see past the assignment, wrapper or path in front of the command';
    return subject.kind === 'path' && tool !== 'Bash'
      ? 'as an allow rule, starts only at the working folder'
      : undefined;
  }
  if (inactive || part.decision === list) return undefined;
  if (subject.kind === 'command')
    return rule.tool === 'Bash'
      ? commandMiss(rule, subject.texts.find((text) => text.startsWith(content?.split(/[ :*]/, 1)[0] ?? '')) ?? '')
      : undefined;
  if (subject.kind === 'host' && content && subject.host.endsWith(`.${content.replace(/^domain:/, '')}`))
    return 'does not cover subdomains';
  const isSibling =
    content === undefined && subject.kind === 'path' && pathRuleTool(currentToolName(rule.tool)) === subject.tool;
  return isSibling ? 'has no path, so it covers only the tool of that name' : undefined;
}

/** A quick test that rules out most rules for a command: those of other tools, and those that start differently. */
function isUnrelated({ tool, content, defect }: PermissionRule, { subject }: CallPart): boolean {
  if (subject.kind !== 'command' || content === undefined || defect) return false;
  const first = content.charAt(0);
  return tool !== 'Bash' || !('* \t\\'.includes(first) || subject.texts.some((text) => text.startsWith(first)));
}

const MOST_PARTS = 50;

export function nearMisses(
  parts: readonly CallPart[],
  tool: string,
  rules: readonly PermissionRule[],
  context: DecisionContext,
): NearMiss[] {
  const involved = new Set(parts.flatMap(({ rule, beats }) => [rule, ...beats]));
  const others = rules.filter((rule) => !involved.has(rule));
  return parts.slice(0, MOST_PARTS).flatMap((part) => {
    if (part.rule?.list === 'deny') return [];
    const related = others.filter((rule) => !isUnrelated(rule, part));
    return related.flatMap((rule) => {
      const reason =
        rule.list === 'allow' && part.decision === 'allow' ? undefined : whyMissed(rule, part, tool, context);
      return reason ? { part, rule, reason } : [];
    });
  });
}
