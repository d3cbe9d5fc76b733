// The library. Each call takes a `Host`, which is all that it may see of the machine.
export { lint } from './api/lint.ts';
export { resolve } from './api/resolve.ts';
export type { Options } from './api/subject.ts';
export { explain } from './api/explain.ts';
export type * from './model/explanation.ts';
export { findConfig } from './api/config.ts';
export { fix, type FixPlan } from './api/fix.ts';
export { show } from './api/show.ts';
export type { Config, LoadedConfig } from './model/config.ts';
export { UsageError } from './model/errors.ts';
export type { FileStatus, Finding, LintResult, Location, Repair, Severity } from './model/finding.ts';
export type { FileFix } from './model/fix.ts';
export type { Host } from './model/host.ts';
export type { Overview } from './model/overview.ts';
export type { Resolution } from './model/resolution.ts';
export type { Scope } from './model/source.ts';
export { nodeHost } from './node/host.ts';
export { replaceFile } from './node/replace-file.ts';
