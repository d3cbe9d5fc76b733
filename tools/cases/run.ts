// Runs cclint on a case, in process.
import { lint, type Options, resolve } from '../../src/index.ts';
import type { LintResult } from '../../src/model/finding.ts';
import type { Resolution } from '../../src/model/resolution.ts';
import { type Case, launchOf, type Machine } from './case.ts';
import { hostOf } from './memory-host.ts';

export type Setup = Machine & Partial<Pick<Case, 'release' | 'paths'>>;

export function optionsOf(setup: Setup): Options {
  return { ...launchOf(setup), claudeVersion: setup.release, paths: setup.paths };
}

export function resolveCase(setup: Setup): Resolution {
  return resolve(hostOf(setup), optionsOf(setup));
}

export function lintCase(setup: Setup, options: Options = {}): LintResult {
  return lint(hostOf(setup), { ...optionsOf(setup), ...options });
}
