import type { Json, JsonObject, KeyPath } from './json.ts';
import type { PermissionMode, RuleList } from './permissions.ts';
import type { Place } from './source.ts';
import type { ToolCall } from './verdict.ts';

/** The config's `expect`, or one entry of it. The three lists hold calls, as `cclint explain` takes them. */
export interface ExpectBlock extends Partial<Record<RuleList, string[]>> {
  /** Globs of the settings files whose configurations must meet it. */
  files?: string[];
  /** Default: the mode that the configuration starts in. */
  mode?: PermissionMode;
  /** By field of `show`: `compaction.window`, `settings.disableAllHooks`. */
  values?: JsonObject;
}

export type Expectation = {
  /** Where it is in the config. */
  path: KeyPath;
} & (
  | { kind: 'call'; text: string; call: ToolCall; decision: RuleList; mode?: PermissionMode }
  | { kind: 'value'; field: string; value: Json }
);

/** What one configuration must meet. */
export interface Expectations {
  all: readonly Expectation[];
  /** The configuration's main settings file. Undefined for a machine, and where there is none. */
  file?: Place;
  /** Where a part of the config is written. Undefined where the config is not a file. */
  locate(path: KeyPath): Place | undefined;
  /** Whether a finding at this place would be shown. */
  isReported(place: Place): boolean;
}
