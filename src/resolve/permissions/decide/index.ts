// Decides a tool call. docs/permissions.md has the order of the checks.
import { currentToolName } from '../../../facts/tools.ts';
import { UsageError } from '../../../types/errors.ts';
import type { StartingMode } from '../../../types/permissions.ts';
import type { Resolution } from '../../../types/resolution.ts';
import type { Decision, RuleSuggestion, ToolCall, Verdict } from '../../../types/verdict.ts';
import { lazy } from '../../../util/lazy.ts';
import { formatNumber } from '../../../util/wording.ts';
import { hookRunner } from '../../hooks/outcomes.ts';
import { readScript } from '../bash/script.ts';
import type { Script } from '../bash/types.ts';
import { callSubject } from '../call-text.ts';
import { type Folders, resolveFolders } from '../folders.ts';
import { readRule } from '../rules.ts';
import { type ContextIn, type DecisionContext, decisionContexts, type EarlyRefusal } from './context.ts';
import { applyMode, decidingPart } from './modes.ts';
import { nearMisses } from './near-misses.ts';
import { otherSpellings } from './other-spellings.ts';
import { suggestRules } from './suggestion.ts';
import { checkCall } from './tools.ts';

const MOST_CHARACTERS = 100_000;

/** What all the verdicts of one configuration share. */
interface Shared {
  resolution: Resolution;
  folders: Folders;
  contextIn: ContextIn;
  runHooks(): ReturnType<typeof hookRunner>;
}

class CallVerdict implements Verdict {
  readonly call: ToolCall;
  readonly mode: StartingMode;
  readonly decision: Decision;
  readonly reason: string;
  readonly rule: Verdict['rule'];
  readonly setting: Verdict['setting'];
  readonly parts: Verdict['parts'];
  readonly #shared: Shared;
  readonly #script: () => Script;
  readonly #refusal: EarlyRefusal | undefined;
  #nearMisses: Verdict['nearMisses'] | undefined;
  #suggestion: (() => Verdict['suggestion']) | undefined;

  constructor(call: ToolCall, mode: StartingMode, shared: Shared) {
    const context = shared.contextIn(mode.name);
    this.call = call;
    this.mode = mode;
    this.#shared = shared;
    this.#script = lazy(() =>
      readScript(callSubject(call)?.trim() ?? '', shared.resolution.release, shared.folders.home),
    );
    const checks = checkCall(call, this.#script, context);
    const parts = applyMode(checks.parts, call.tool, context);
    const deciding = decidingPart(parts);
    this.#refusal = checks.refusal;
    this.parts = parts;
    this.decision = deciding.decision;
    this.reason = deciding.reason;
    this.rule = deciding.rule;
    this.setting = deciding.setting;
  }

  #decideIn(context: DecisionContext): Decision {
    const { parts } = checkCall(this.call, this.#script, context);
    return decidingPart(applyMode(parts, this.call.tool, context)).decision;
  }

  #decideWith({ list, rules }: RuleSuggestion): Decision {
    const { resolution, contextIn } = this.#shared;
    const added = rules.map((text) =>
      readRule({ text, place: resolution.flagPlace('allowedTools') }, list, resolution.release),
    );
    return this.#decideIn(contextIn(this.mode.name, added));
  }

  get defaultDecision(): Decision {
    return this.mode.name === 'default' ? this.decision : this.#decideIn(this.#shared.contextIn('default'));
  }

  get hooks(): Verdict['hooks'] {
    return this.#shared.runHooks()({
      call: this.call,
      script: this.#script,
      decision: this.decision,
      refusal: this.#refusal,
    });
  }

  get nearMisses(): Verdict['nearMisses'] {
    const { resolution, contextIn } = this.#shared;
    return (this.#nearMisses ??= nearMisses(
      this.parts,
      this.call.tool,
      resolution.permissions.rules,
      contextIn(this.mode.name),
    ));
  }

  get bypasses(): Verdict['bypasses'] {
    const part = this.rule?.list === 'deny' ? this.parts.find(({ rule }) => rule === this.rule) : undefined;
    return (part ? otherSpellings(part, this.#shared.folders) : []).flatMap((command) => {
      const { decision, rule } = new CallVerdict({ tool: 'Bash', input: { command } }, this.mode, this.#shared);
      return decision === 'deny' || rule?.list === 'ask' ? [] : { command, decision };
    });
  }

  get suggestion(): Verdict['suggestion'] {
    this.#suggestion ??= lazy(() => suggestRules(this, this.#shared.folders, (added) => this.#decideWith(added)));
    return this.#suggestion();
  }
}

export function callDecider(resolution: Resolution): Resolution['decide'] {
  const { release, permissions } = resolution;
  const folders = resolveFolders(resolution);
  const shared: Shared = {
    resolution,
    folders,
    contextIn: decisionContexts(resolution, permissions.rules, folders),
    runHooks: lazy(() => hookRunner(resolution.hooks, folders, release)),
  };
  return ({ tool, input }, mode) => {
    const call = { tool: currentToolName(tool), input };
    if ((callSubject(call) ?? '').length > MOST_CHARACTERS)
      throw new UsageError(`cclint decides calls of up to ${formatNumber(MOST_CHARACTERS)} characters`);
    return new CallVerdict(call, mode ? { name: mode } : permissions.mode, shared);
  };
}
