// The narrowest rules that would change a decision.
import type { CallPart, Decision, RuleSuggestion, Verdict } from '../../../types/verdict.ts';
import { formatPermissionRule } from '../../../validate/permission-syntax.ts';
import { callSubject } from '../call-text.ts';
import { type Folders, pathBelow } from '../folders.ts';

function pathPattern(path: string, { working, home }: Folders): string {
  const [inProject, inHome] = [pathBelow(working, path), pathBelow(home, path)];
  const pattern = inProject !== undefined ? `./${inProject || '**'}` : inHome ? `~/${inHome}` : `/${path}`;
  return inProject === '' ? pattern : pattern.replace(/[*?[\]]/g, '\\$&');
}

/** Undefined where no rule names just this part. */
function ruleFor({ text, subject }: CallPart, tool: string, folders: Folders): string | undefined {
  if (subject.kind === 'path')
    return formatPermissionRule({ tool: subject.tool, content: pathPattern(subject.path, folders) });
  if (subject.kind === 'host') return `WebFetch(domain:${subject.host})`;
  if (tool === 'Bash') return text.includes('*') ? undefined : formatPermissionRule({ tool, content: text });
  return tool === 'Agent' || tool === 'Skill' ? formatPermissionRule({ tool, content: text }) : tool;
}

/** For an allowed call, a deny rule; for any other, allow rules. `decideWith` tries them out. */
export function suggestRules(
  { decision, rule: deciding, parts, call }: Pick<Verdict, 'decision' | 'rule' | 'parts' | 'call'>,
  folders: Folders,
  decideWith: (suggestion: RuleSuggestion) => Decision,
): RuleSuggestion | undefined {
  // No allow rule beats a deny or ask rule.
  if (deciding && deciding.list !== 'allow') return undefined;
  const list = decision === 'allow' ? 'deny' : 'allow';
  const open = parts.filter((part) => part.decision !== 'allow');
  const whole: CallPart[] = parts[0] ? [{ ...parts[0], text: callSubject(call) ?? call.tool }] : [];
  const main = parts.filter(({ subject }) => subject.kind === 'command');
  const attempts = list === 'allow' ? [open, whole] : [main.length === 1 ? main : whole];
  for (const attempt of attempts) {
    const rules = attempt.map((part) => ruleFor(part, call.tool, folders));
    if (!rules.length || !rules.every((rule) => rule !== undefined)) continue;
    const suggestion: RuleSuggestion = { list, rules: [...new Set(rules)] };
    if (decideWith(suggestion) === list) return suggestion;
  }
  return undefined;
}
