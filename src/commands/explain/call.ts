// What happens to one tool call.
import { TOOL_NAMES } from '../../facts/tools.ts';
import { callSubject, parseCall } from '../../resolve/permissions/call-text.ts';
import type { CallExplanation, ShownHook, ShownPart, ShownRule } from '../../types/call-explanation.ts';
import type { PermissionRule } from '../../types/permissions.ts';
import type { Presenter } from '../../types/presenter.ts';
import type { CallPart, Decision, HookOutcome, Verdict } from '../../types/verdict.ts';
import { listOf, truncate } from '../../util/wording.ts';
import { answer, excerpt, type ExplainContext, hookTarget, describeOrigin } from './context.ts';

const MOST_PARTS = 50;
const MOST_RULES = 5;
const MOST_SKIPPED_HOOKS = 20;

const SUMMARIES: Record<Decision, string> = {
  allow: 'Claude Code runs this without asking',
  ask: 'Claude Code asks before running this',
  deny: 'Claude Code denies this',
  classifier: 'Claude Code leaves this to its classifier',
  unknown: 'cclint cannot tell what Claude Code does with this',
};

const IN_DEFAULT_MODE: Record<Decision, string> = {
  allow: 'it would run without asking',
  ask: 'Claude Code would ask',
  deny: 'it would be denied',
  classifier: 'the classifier would decide',
  unknown: 'cclint cannot tell',
};

/** Whether a topic is `Tool(subject)`, a hook's input, or the name of a tool. */
export function isCall(topic: string): boolean {
  return /^\{|^[\w-]+\(|^mcp__\S+__\S+$/.test(topic) || TOOL_NAMES.has(topic);
}

export function showRule({ text, list, place }: PermissionRule, presenter: Presenter): ShownRule {
  return { text: presenter.rule(text), list, ...describeOrigin(place, presenter) };
}

function showHook({ hook, reason, isForOtherTools }: HookOutcome, presenter: Presenter): ShownHook {
  return {
    event: hook.event,
    command: truncate(hookTarget(hook, presenter), 200),
    ...describeOrigin(hook.place, presenter),
    reason,
    isForOtherTools,
  };
}

function showPart(part: CallPart, { nearMisses }: Verdict, presenter: Presenter): ShownPart {
  const { text, subject, usedBy, decision, reason, rule, setting, beats } = part;
  const isPath = subject.kind === 'path';
  const misses = nearMisses.filter((miss) => miss.part === part).slice(0, MOST_RULES);
  return {
    text: isPath && !usedBy ? presenter.prose(text) : presenter.command(usedBy?.text || text),
    file: isPath && usedBy ? { text: presenter.command(text), writes: subject.tool === 'Edit' } : undefined,
    decision,
    reason,
    rule: rule && showRule(rule, presenter),
    setting: setting && describeOrigin(setting, presenter),
    beats: beats.slice(0, MOST_RULES).map((beaten) => showRule(beaten, presenter)),
    nearMisses: misses.map((miss) => ({ ...showRule(miss.rule, presenter), reason: miss.reason })),
  };
}

/** An allowed command is left out where one of its files stops it, since that file's part names the command. */
function shownParts({ parts }: Verdict): CallPart[] {
  const stopped = new Set(parts.flatMap(({ decision, usedBy }) => (decision === 'allow' ? [] : usedBy?.subject)));
  return parts.filter(({ decision, subject }) => decision !== 'allow' || !stopped.has(subject));
}

/** Its words are cclint's own or the call's, so it needs masking only where the call does. */
function showBypass(command: string, { call }: Verdict, presenter: Presenter): string {
  const written = call.tool === 'Bash' ? (callSubject(call) ?? '') : '';
  return presenter.command(written) === written ? presenter.prose(command) : presenter.command(command);
}

function modeAdvice({ mode, decision, defaultDecision }: Verdict, { presenter }: ExplainContext): string[] {
  const { name, place, disabled } = mode;
  const origin = place ? `${presenter.where(place)} selects ${name} mode.` : `Claude Code starts in ${name} mode.`;
  const comparison = defaultDecision === decision ? 'the answer is the same' : IN_DEFAULT_MODE[defaultDecision];
  return [
    ...(disabled ? [`${presenter.where(disabled.by)} disables ${disabled.name} mode.`] : []),
    ...(name === 'default' ? [] : [`${origin} In default mode, ${comparison}.`]),
  ];
}

function changeAdvice({ rule, suggestion }: Verdict, presenter: Presenter): string[] {
  if (suggestion) {
    const { list, rules } = suggestion;
    if (rules.some((text) => presenter.rule(text) !== text))
      return [`To see the rule that would ${list} it, add --reveal. It may hold a secret.`];
    return [`To ${list} it, add ${listOf(rules.map((text) => JSON.stringify(text)))} to permissions.${list}.`];
  }
  if (!rule || rule.list === 'allow') return [];
  return [
    `No allow rule beats ${rule.list === 'ask' ? 'an ask' : 'a deny'} rule: to allow this, narrow or remove the rule at ${presenter.where(rule.place)}.`,
  ];
}

function caveatsFor({ call, decision, rule }: Verdict, { resolution: { launch } }: ExplainContext): string[] {
  const caveats = decision === 'ask' && launch.print ? ['claude -p cannot ask, so it refuses the call.'] : [];
  if (rule) return caveats;
  if (call.tool === 'WebFetch' && decision !== 'allow')
    caveats.push('Some well-known documentation sites need no approval.');
  if (call.tool === 'Skill' && decision === 'allow')
    caveats.push('A skill that has allowed-tools or hooks may need approval.');
  return caveats;
}

export function explainCall(topic: string, context: ExplainContext): CallExplanation {
  const { resolution, presenter } = context;
  const call = parseCall(topic);

  const verdict = resolution.decide(call);
  const { decision, reason, rule, mode, defaultDecision, hooks } = verdict;
  const suggestion = verdict.suggestion && {
    ...verdict.suggestion,
    rules: verdict.suggestion.rules.map(presenter.rule),
  };
  const skipped = hooks
    .filter(({ runs }) => runs === false)
    .sort((a, b) => Number(a.isForOtherTools ?? false) - Number(b.isForOtherTools ?? false));
  return {
    kind: 'call',
    ...answer(`${SUMMARIES[decision]} (${resolution.release.asked}, ${mode.name} mode).`, context),
    tool: presenter.prose(call.tool),
    decision,
    reason,
    rule: rule && showRule(rule, presenter),
    mode: { name: mode.name, origin: mode.place && describeOrigin(mode.place, presenter) },
    defaultDecision,
    parts: excerpt(shownParts(verdict), MOST_PARTS, (part) => showPart(part, verdict, presenter)),
    hooks: hooks.filter(({ runs }) => runs !== false).map((hook) => showHook(hook, presenter)),
    // Finding their lines is slow, and the text output mostly just counts them.
    get skippedHooks() {
      return excerpt(skipped, MOST_SKIPPED_HOOKS, (hook) => showHook(hook, presenter));
    },
    skippedHookCounts: { all: skipped.length, forOtherTools: skipped.filter((hook) => hook.isForOtherTools).length },
    suggestion,
    bypasses: verdict.bypasses.map((bypass) => ({
      ...bypass,
      command: showBypass(bypass.command, verdict, presenter),
    })),
    advice: [...modeAdvice(verdict, context), ...changeAdvice(verdict, presenter)],
    caveats: caveatsFor(verdict, context),
  };
}
