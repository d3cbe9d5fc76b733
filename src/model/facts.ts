import type { Json, JsonType } from './json.ts';
import type { Evidence, Ranged } from './release.ts';
import type { Scope } from './source.ts';

/** A settings key. Its range is that of the releases that know it. */
export interface KeyFact extends Ranged {
  /** Dotted; `*` is any name and `[]` any item: `hooks.*[].matcher`. */
  name: string;
  /** Whether the release in question knows it. */
  known: boolean;
  types: readonly JsonType[];
  values?: readonly Json[];
  minimum?: number;
  maximum?: number;
  /** The scopes whose value the release acts on. */
  scopes: readonly Scope[];
  scopesEvidence: Evidence;
  /** The scopes whose value shows in the merged settings of the newest release, acted on or not. */
  listedScopes: readonly Scope[];
  /** Read by another program that shares the file, such as the desktop app. */
  external?: boolean;
}

/** How Claude Code reads a variable's text: a real boolean, on for any non-empty text, and so on. */
export type VariableReading = 'boolean' | 'non-empty' | 'number' | 'enum' | 'text';

export interface VariableFact extends Ranged {
  name: string;
  description: string;
  reading: VariableReading;
  values?: readonly string[];
  minimum?: number;
  maximum?: number;
  default?: string;
  /** False only where the value is known to hold no secret. */
  secret: boolean;
  /** The dotted settings key that it beats. */
  shadows?: string;
  evidence: Evidence;
}
