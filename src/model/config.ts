import type { Severity } from './finding.ts';
import type { RuleOptions } from './rule.ts';
import type { Scope } from './source.ts';

export type RuleLevel = Severity | 'off';

/** cclint's own config. Globs follow `.gitignore`'s syntax. */
export interface Config {
  claudeVersion?: string;
  rules?: Record<string, RuleLevel | [RuleLevel, RuleOptions]>;
  /** Glob → scope; the last match wins. */
  scopes?: Record<string, Scope>;
  ignore?: string[];
  suppressions?: { rule: string; key: string; files?: string; reason: string }[];
}

export interface LoadedConfig {
  config: Config;
  /** What its globs are relative to. */
  folder: string;
  path?: string;
}
