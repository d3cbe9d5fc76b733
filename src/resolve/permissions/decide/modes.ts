// What the mode makes of a question, and how the parts add up.
import type { CallPart, Decision, Ruling } from '../../../types/verdict.ts';
import { perObject } from '../../../util/lazy.ts';
import type { Check, DecisionContext } from './context.ts';

const sandboxRuling = perObject(({ configuration }: DecisionContext): Ruling | undefined => {
  const { value, winner } = configuration.key('sandbox', 'enabled');
  const autoAllows = configuration.key('sandbox', 'autoAllowBashIfSandboxed').value;
  if (value !== true || !(autoAllows ?? configuration.release.has('sandbox-auto-allows-by-default'))) return undefined;
  return {
    decision: 'unknown',
    reason: 'it runs without approval if the sandbox can contain it',
    setting: winner?.place,
  };
});

/** Older releases start a sandboxed command without comparing its files with deny rules. */
function deniedFileInSandbox(context: DecisionContext): Partial<Ruling> | undefined {
  const sandboxed = context.configuration.release.has('path-rules-precede-sandbox')
    ? undefined
    : sandboxRuling(context);
  const reason = 'in the sandbox the command starts, and only its access to this file is blocked';
  return sandboxed && { ...sandboxed, reason, rule: undefined };
}

function answer(
  { decision, reason, needsUser, subject }: Check,
  tool: string,
  context: DecisionContext,
): Partial<Ruling> {
  const { mode, usesClassifier } = context;
  if (decision === 'deny' && tool === 'Bash' && subject.kind === 'path') return deniedFileInSandbox(context) ?? {};
  if (decision !== 'ask' && decision !== 'unknown') return {};
  if (!needsUser && mode === 'bypassPermissions' && (decision === 'ask' || tool === 'Bash'))
    return { decision: 'allow', reason: 'this mode skips the question' };
  if (decision === 'unknown') return {};
  const sandboxed = tool === 'Bash' && !needsUser ? sandboxRuling(context) : undefined;
  if (sandboxed) return sandboxed;
  const skipsClassifier =
    mode === 'plan' && tool === 'Bash' && !context.configuration.release.has('plan-mode-classifies-commands');
  if (usesClassifier && !needsUser && !skipsClassifier) return { decision: 'classifier' };
  if (mode === 'dontAsk') return { decision: 'deny', reason: `${reason}; this mode denies instead of asking` };
  const setting = context.switchedOn('denyInsteadOfPrompting');
  return setting ? { decision: 'deny', reason: `${reason}; a setting denies instead of asking`, setting } : {};
}

const STRICTEST_FIRST: readonly Decision[] = ['deny', 'ask', 'classifier', 'unknown', 'allow'];

const rank = ({ decision, rule }: CallPart): number =>
  STRICTEST_FIRST.indexOf(decision) * 3 + (rule?.list === decision ? 0 : rule ? 1 : 2);

/** The parts as the mode leaves them. */
export function applyMode(checks: readonly Check[], tool: string, context: DecisionContext): CallPart[] {
  return checks.map((check) => {
    const { text, subject, usedBy, beats, decision, reason, rule, setting } = check;
    return { text, subject, usedBy, beats, decision, reason, rule, setting, ...answer(check, tool, context) };
  });
}

export function decidingPart(parts: readonly CallPart[]): CallPart {
  return parts.reduce((best, part) => (rank(part) < rank(best) ? part : best));
}
