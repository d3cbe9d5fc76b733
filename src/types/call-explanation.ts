import type { Answer, Excerpt, Origin } from './explanation.ts';
import type { PermissionMode, RuleList } from './permissions.ts';
import type { Bypass, Decision, RuleSuggestion } from './verdict.ts';

export interface ShownRule extends Origin {
  text: string;
  list: RuleList;
}

export interface ShownPart {
  text: string;
  /** Where the ruling is about a file that the command names. */
  file?: { text: string; writes: boolean };
  decision: Decision;
  reason: string;
  rule?: ShownRule;
  /** Any other setting or flag that decides. */
  setting?: Origin;
  beats: ShownRule[];
  /** `reason` completes "the rule …". */
  nearMisses: (ShownRule & { reason: string })[];
}

export interface ShownHook extends Origin {
  event: string;
  command: string;
  /** Why it does not run, or on what condition it does. */
  reason?: string;
  isForOtherTools?: boolean;
}

export interface CallExplanation extends Answer {
  kind: 'call';
  tool: string;
  decision: Decision;
  reason: string;
  /** Only where a rule decides. */
  rule?: ShownRule;
  /** The mode that is assumed. It has no origin where it is the built-in default. */
  mode: { name: PermissionMode; origin?: Origin };
  defaultDecision: Decision;
  parts: Excerpt<ShownPart>;
  /** The hooks that run, or may. */
  hooks: ShownHook[];
  /** Those for other tools come last. */
  readonly skippedHooks: Excerpt<ShownHook>;
  /** How many hooks do not run, and how many of those are for other tools. */
  skippedHookCounts: { all: number; forOtherTools: number };
  /** The narrowest rules that would change the decision. */
  suggestion?: RuleSuggestion;
  /** For a denied call, everyday commands that do the same and get past the rules. */
  bypasses: Bypass[];
  advice: string[];
  caveats: string[];
}
