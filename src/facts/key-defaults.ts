import defaults from '../../schemas/key-defaults.json' with { type: 'json' };
import { type Json, valueAt } from '../model/json.ts';
import type { Evidence } from '../model/release.ts';

/** The value that a dotted key has when nobody sets it; undefined where it has no fixed one. */
export function keyDefault(name: string): { value: Json; evidence: Evidence } | undefined {
  for (const evidence of ['recorded', 'documented'] as const) {
    const value = valueAt(defaults[evidence], [name]);
    if (value !== undefined) return { value, evidence };
  }
  return undefined;
}
