// Sends a call to the checks of its tool.
import { pathRuleTool } from '../../../facts/permission-rules.ts';
import { TOOL_LISTS, toolSubjectField } from '../../../facts/tool-calls.ts';
import { currentToolName } from '../../../facts/tools.ts';
import { matchesWildcard } from '../../../formats/wildcard.ts';
import type { PermissionRule, RuleList } from '../../../types/permissions.ts';
import type { Ruling, ToolCall } from '../../../types/verdict.ts';
import type { Script } from '../bash/types.ts';
import { callSubject } from '../call-text.ts';
import type { RuleSet } from '../match/rule-set.ts';
import { splitRuleList } from '../rules.ts';
import { checkBash } from './bash.ts';
import type { Checks, DecisionContext } from './context.ts';
import { checkFileTool } from './file-tools.ts';
import { byRule, type FirmRuling, type Matches, NO_RULE, type Subject, toCheck } from './rule-checks.ts';

/** Rules such as `Agent(model:opus)`. */
function parameterRules({ tool, input }: ToolCall, rules: RuleSet): PermissionRule[] {
  const subjectField = toolSubjectField(tool);
  const fold = (text: string): string => (tool.startsWith('mcp__') ? text.toLowerCase() : text);
  const parameters = Object.entries(input).filter(([name]) => name !== subjectField);
  return rules.withContent(tool).filter(({ content = '' }) => {
    const [, name, pattern = ''] = /^(\w+)\s*:\s*(.*)$/s.exec(fold(content)) ?? [];
    const values = parameters.flatMap(([other, value]) => (fold(other) === name ? value : []));
    return values.some((value) => typeof value !== 'object' && matchesWildcard(pattern, fold(String(value))));
  });
}

/** Rules such as `Agent(Explore)` and `Skill(deploy *)`. */
export function nameRules(tool: string, name: string, rules: RuleSet): PermissionRule[] {
  return rules.withContent(tool).filter(({ content = '' }) => {
    const prefix = tool === 'Skill' ? /^\/?(.*)[: ]\*$/.exec(content)?.[1] : undefined;
    return prefix === undefined ? content === name : name.startsWith(prefix);
  });
}

function absence(tool: string, { configuration, deny }: DecisionContext): Ruling | undefined {
  const { tools, allowedTools } = configuration.launch;
  const named = tools?.flatMap(splitRuleList).map(currentToolName);
  if (named?.includes(tool) || tool.startsWith('mcp__')) return undefined;
  if (named && !named.includes('default'))
    return { decision: 'deny', reason: '--tools leaves this tool out', setting: configuration.flagPlace('tools') };
  const isOptedIn = allowedTools?.flatMap(splitRuleList).some((name) => TOOL_LISTS.absentByDefault.includes(name));
  return TOOL_LISTS.absentByDefault.includes(tool) && !isOptedIn && !deny.wholeTool('Bash').length
    ? { decision: 'deny', reason: 'Claude Code has this tool only when --tools names it, or Bash is denied' }
    : undefined;
}

function defaultRuling(tool: string, context: DecisionContext): Ruling {
  if (tool === 'Agent' && context.usesClassifier) return { decision: 'ask', reason: NO_RULE };
  if (TOOL_LISTS.needNoApproval.includes(tool)) return { decision: 'allow', reason: 'this tool needs no approval' };
  if (TOOL_LISTS.needApproval.includes(tool) || tool.startsWith('mcp__')) return { decision: 'ask', reason: NO_RULE };
  return { decision: 'unknown', reason: 'no rule matches, and whether this tool needs approval is not recorded' };
}

const MCP_IN_PLAN_MODE: FirmRuling = {
  decision: 'ask',
  reason: 'plan mode asks before an MCP tool, unless its server marks it as read-only',
  needsUser: true,
};

function checkOtherTool({ tool }: ToolCall, text: string, ofTool: Matches, context: DecisionContext): Checks {
  const host = tool === 'WebFetch' ? (URL.parse(text)?.hostname ?? '') : undefined;
  const ofSubject = (list: RuleList): PermissionRule[] => {
    if (host !== undefined) return context[list].host(host);
    // An ask rule for one agent or skill never asks.
    return list !== 'ask' && (tool === 'Agent' || tool === 'Skill') ? nameRules(tool, text, context[list]) : [];
  };
  const all = (list: RuleList): PermissionRule[] => [...ofSubject(list), ...ofTool[list]];
  const matches = { deny: all('deny'), ask: all('ask'), allow: all('allow') };
  const isShell = toolSubjectField(tool) === 'command';
  const ruling =
    byRule(matches.deny) ??
    (isShell ? { decision: 'unknown' as const, reason: "cclint does not model this tool's commands" } : undefined) ??
    byRule(matches.ask) ??
    (context.mode === 'plan' && tool.startsWith('mcp__') ? MCP_IN_PLAN_MODE : undefined) ??
    byRule(matches.allow) ??
    defaultRuling(tool, context);
  const subject: Subject = { text, subject: host === undefined ? { kind: 'tool' } : { kind: 'host', host } };
  return { parts: [toCheck(subject, matches, ruling)] };
}

export function checkCall(call: ToolCall, script: () => Script, context: DecisionContext): Checks {
  const { tool } = call;
  const text = callSubject(call);
  const ofTool: Matches = { deny: [], ask: context.ask.wholeTool(tool), allow: context.allow.wholeTool(tool) };
  if (Object.keys(call.input).length > (text === undefined ? 0 : 1)) {
    ofTool.deny = parameterRules(call, context.deny);
    ofTool.ask = ofTool.ask.concat(parameterRules(call, context.ask));
  }
  const only = (ruling: Ruling): Checks['parts'] => [
    toCheck({ text: text ?? tool, subject: { kind: 'tool' } }, ofTool, ruling),
  ];
  const removal = byRule(context.deny.wholeTool(tool));
  const missing = removal ? { ...removal, reason: 'a deny rule removes the tool' } : absence(tool, context);
  if (missing) return { parts: only(missing), refusal: 'tool-absent' };

  const ruleTool = pathRuleTool(tool);
  if (text === undefined && toolSubjectField(tool) && toolSubjectField(tool) !== 'path' && tool !== 'WebSearch')
    return { parts: only({ decision: 'unknown', reason: `it depends on the call's "${toolSubjectField(tool)}"` }) };
  if (ruleTool) return checkFileTool({ tool, ruleTool, text: text ?? '.' }, ofTool, context);
  if (tool === 'Bash') return { parts: checkBash(script(), ofTool, context) };
  return checkOtherTool(call, text ?? tool, ofTool, context);
}
