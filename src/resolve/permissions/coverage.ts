// One rule covers another if it matches sample calls in which each wildcard of the other is text that no rule names.
import { pathRuleTool } from '../../facts/permission-rules.ts';
import { currentToolName } from '../../facts/tools.ts';
import type { PermissionRule } from '../../types/permissions.ts';
import type { Folders } from './folders.ts';
import { parseCommandPattern } from './match/commands.ts';
import { anchorPattern, gitignoreText } from './match/paths.ts';
import type { RuleSet } from './match/rule-set.ts';

const ANY = '\uE000';

/** The rules that match every sample. Most rules have none for the first. */
function inAll(
  samples: readonly string[],
  matching: (sample: string) => readonly PermissionRule[],
): readonly PermissionRule[] {
  let rules: readonly PermissionRule[] | undefined;
  for (const sample of samples) {
    const found = matching(sample);
    const isFound = rules && new Set(found);
    rules = rules?.filter((rule) => isFound?.has(rule)) ?? found;
    if (!rules.length) break;
  }
  return rules ?? [];
}

function samplePaths(rule: PermissionRule, folders: Folders): string[] {
  const { anchor = folders.working, pattern } = anchorPattern(rule, folders);
  if (/^!|[?[\\]/.test(pattern)) return [];
  const text = gitignoreText(pattern, rule).replace(/\/$/, '');
  const isFolder = pattern.endsWith('/') || pattern.endsWith('/**');
  const below = `${text.includes('/') ? text.slice(text.startsWith('/') ? 1 : 0) : `**/${text}`}${isFolder ? '/*' : ''}`;
  return (below.includes('**/') ? ['', `${ANY}/${ANY}/`] : ['']).map(
    (folder) => `${anchor === '/' ? '' : anchor}/${below.replaceAll('**/', folder).replace(/\*+/g, ANY)}`,
  );
}

type Coverage = (others: RuleSet) => readonly PermissionRule[];

function contentCoverage(rule: PermissionRule, tool: string, folders: () => Folders): Coverage {
  const { content = '' } = rule;
  if (tool === 'Bash') {
    const { pieces, bare } = parseCommandPattern(content);
    const samples = bare === undefined ? [pieces.join(ANY)] : [pieces.join(ANY), bare];
    return (others) =>
      inAll(samples, (text) =>
        others
          .commands()
          .matching(text)
          .map((found) => found.rule),
      );
  }
  if (tool === 'Read' || tool === 'Edit') {
    const samples = samplePaths(rule, folders());
    return (others) => inAll(samples, (path) => others.path(tool, path));
  }
  if (tool === 'WebFetch') {
    const host = content.slice('domain:'.length).replaceAll('*', ANY);
    const samples = host === ANY || host.startsWith(`${ANY}.`) ? [host, `${ANY}.${host}`] : [host];
    return (others) => inAll(samples, (sample) => others.host(sample));
  }
  // An ask rule for one agent or skill never asks, and a path rule of another tool is never checked.
  return (others) =>
    pathRuleTool(tool)
      ? []
      : others.withContent(tool).filter((other) => other.content === content && other.list !== 'ask');
}

/** The rules in any of `sets` that match every call that `rule` matches. */
export function coveringRules(
  rule: PermissionRule,
  sets: readonly RuleSet[],
  folders: () => Folders,
): PermissionRule[] {
  const name = currentToolName(rule.tool);
  const tool = name.includes('*') ? name.replaceAll('*', ANY) : name;
  const isServer = rule.content === undefined && tool.startsWith('mcp__') && !tool.includes('__', 'mcp__'.length);
  // An Edit rule with a path also decides for the Write tool, which a bare Edit rule does not cover.
  const tools = rule.content !== undefined && tool === 'Edit' ? [tool, 'Write'] : [isServer ? `${tool}__${ANY}` : tool];
  const found: PermissionRule[] = [];
  let coverage: Coverage | undefined;
  for (const others of sets) {
    if (rule.content !== undefined && others.withContent(name).length)
      for (const other of (coverage ??= contentCoverage(rule, name, folders))(others)) found.push(other);
    if (others.hasWholeTools) for (const other of inAll(tools, (one) => others.wholeTool(one))) found.push(other);
  }
  return found;
}
