import type { Case } from '../cases/case.ts';
import { faultsOf } from '../cases/judge.ts';
import { resolveCase } from '../cases/run.ts';

const ABOUT_FILES = /^(?:lost files|settings\.)/;

/** Where cclint and a recording differ. The window's source counts too, since it decides whether the threshold fires. */
export function disagreements(recording: Case): string[] {
  const { lost, windowSource, autoCompact } = recording.observed ?? {};
  const faults = faultsOf(recording);
  // A session that only reread the files says nothing of the model, or of whether it would have started with them.
  if (lost && !windowSource) return faults.filter((fault) => ABOUT_FILES.test(fault));
  if (faults.length || !autoCompact) return faults;
  const got = resolveCase(recording).compaction.windowSource;
  return got === windowSource ? [] : [`window source: got ${got}, wanted ${windowSource}`];
}
