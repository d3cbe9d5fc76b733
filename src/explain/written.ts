import { keyFact } from '../facts/keys.ts';
import type { Candidate } from '../model/configuration.ts';
import type { Excerpt, Written } from '../model/explanation.ts';
import { isObject, type Json, type KeyPath, startsWith } from '../model/json.ts';
import type { Layer, Place, Scope } from '../model/source.ts';
import type { Problem } from '../model/validation.ts';
import { count } from '../text/wording.ts';
import { excerpt, type ExplainContext, originOf } from './context.ts';

const SCOPE_NAMES: Partial<Record<Scope, string>> = { flag: '--settings', global: '.claude.json' };

export function layerOf({ source }: Place, { resolution }: ExplainContext): Layer | undefined {
  return resolution.layers.find(({ content }) => content === source.content);
}

/** A rejected value, and all that it takes along. */
export function lostPaths({ path, cost }: Problem): KeyPath[] {
  return [path, ...(cost.kind === 'dropped' ? cost.paths : [])];
}

function concerns(problem: Problem, place: Place): boolean {
  return lostPaths(problem).some((lost) => startsWith(place.path, lost));
}

function whyInvalid(place: Place, context: ExplainContext): string {
  const problems = layerOf(place, context)?.problems ?? [];
  const own = problems.find(({ path }) => startsWith(path, place.path) && path.length === place.path.length);
  if (own) return `invalid: it must be ${own.expected}`;
  const other = problems.find((problem) => concerns(problem, place));
  return other
    ? `dropped with the invalid value at ${context.presenter.where({ ...place, path: other.path })}`
    : 'invalid';
}

function whyFileLost(place: Place, context: ExplainContext): string {
  const fatal = layerOf(place, context)?.problems.filter(({ cost }) => cost.kind === 'file') ?? [];
  const own = fatal.find((problem) => concerns(problem, place));
  if (own) return `file lost over this value: it must be ${own.expected}`;
  return fatal[0]
    ? `file lost over the value at ${context.presenter.where({ ...place, path: fatal[0].path })}`
    : 'file lost';
}

export function whyUnknown(path: KeyPath, { resolution: { release } }: ExplainContext): string {
  const fact = keyFact(path, release);
  if (!fact) return 'not a key that cclint knows';
  return release.covers({ since: fact.since }) ? `not read since ${fact.until}` : `not read before ${fact.since}`;
}

function whyOf({ outcome, place, beatenBy }: Candidate<unknown>, context: ExplainContext): string | undefined {
  const { scope } = place.source;
  switch (outcome) {
    case 'won':
    case 'merged':
      return undefined;
    case 'overridden':
      return 'overridden';
    case 'invalid':
      return whyInvalid(place, context);
    case 'unknown-key':
      return whyUnknown(place.path, context);
    case 'wrong-scope':
      return `wrong scope: not read from ${SCOPE_NAMES[scope] ?? `${scope} settings`}`;
    case 'file-lost':
      return whyFileLost(place, context);
    case 'not-loaded':
      return scope === 'managed' ? 'replaced by server-managed settings' : 'left out by --setting-sources';
    case 'locked-out':
      return `void under the lock${beatenBy ? ` at ${context.presenter.where(beatenBy)}` : ''}`;
    case 'per-launch':
      return 'for one launch only';
  }
}

export function isScalar(value: Json | undefined): value is string | number | boolean | null {
  return value === null || (value !== undefined && typeof value !== 'object');
}

export function sizeOf(value: Json): string | undefined {
  if (Array.isArray(value)) return count(value.length, 'entry', 'entries');
  return isObject(value) ? count(Object.keys(value).length, 'key') : undefined;
}

export function describeCandidate(candidate: Candidate<Json | undefined>, context: ExplainContext): Written {
  const { presenter } = context;
  const { place, value, outcome } = candidate;
  return {
    fate: outcome,
    origin: originOf(place, presenter),
    value: isScalar(value) ? presenter.redact(place, value) : undefined,
    text: value === undefined ? '(computed)' : (sizeOf(value) ?? presenter.quote(place, value)),
    why: whyOf(candidate, context),
  };
}

const MOST_SETTINGS = 20;

export function variableCandidates(name: string, context: ExplainContext): Excerpt<Written> {
  const settings = context.resolution.variableSettings.filter((setting) => setting.name === name);
  return excerpt(settings, MOST_SETTINGS, (setting) => describeCandidate(setting, context));
}

/** `by` is a variable or a flag. */
export function beaten(line: Written, by: string): Written {
  const isFlag = by.startsWith('--');
  return {
    ...line,
    fate: isFlag ? 'beaten-by-flag' : 'beaten-by-variable',
    why: `beaten by ${isFlag ? by : 'the variable'}`,
  };
}

export function applies({ fate }: Pick<Written, 'fate'>): boolean {
  return fate === 'won' || fate === 'merged';
}
