import scopeLimits from '../../schemas/variable-scopes.json' with { type: 'json' };
import catalogue from '../../schemas/variables.json' with { type: 'json' };
import type { Evidence, Ranged, Release } from '../model/release.ts';
import type { Scope } from '../model/source.ts';
import type { VariableFact } from '../model/variable.ts';

type Entry = Omit<VariableFact, 'name' | 'secret'> & { secret?: boolean };

/** Variables that a range of releases does not take from the `env` block of some scopes. */
export interface ScopeLimit extends Ranged {
  ignoredFrom: readonly Scope[];
  names: readonly string[];
  evidence: Evidence;
}

const CATALOGUE = catalogue as Readonly<Record<string, Entry>>;
const SCOPE_LIMITS = scopeLimits as readonly ScopeLimit[];

export function variableFact(name: string): VariableFact | undefined {
  return Object.hasOwn(CATALOGUE, name) ? { name, secret: false, ...(CATALOGUE[name] as Entry) } : undefined;
}

/** The documented variables, of every release. */
export function variableNames(): string[] {
  return Object.keys(CATALOGUE);
}

export function scopeLimit(name: string, scope: Scope, release: Release): ScopeLimit | undefined {
  return SCOPE_LIMITS.find(
    (limit) => limit.ignoredFrom.includes(scope) && limit.names.includes(name) && release.covers(limit),
  );
}

export function maySetVariable(name: string, scope: Scope, release: Release): boolean {
  return !scopeLimit(name, scope, release);
}

export function isSafeToShow(name: string): boolean {
  return variableFact(name)?.secret === false;
}
