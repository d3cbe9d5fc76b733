import type { Case } from '../cases/case.ts';
import { faultsOf } from '../cases/judge.ts';
import { resolveCase } from '../cases/run.ts';

const ABOUT_FILES = /^(?:lost files|settings\.)/;

/** Where cclint and a recording differ. The window's source counts too, since it decides whether the threshold fires. */
export function disagreements(recording: Case): string[] {
  const { lost, windowSource, autoCompact } = recording.observed ?? {};
  if (lost && !windowSource) {
    // A session that only reread the files is past its first start, and says nothing of the model or of starting.
    const files = { ...recording.files, global: { migrationVersion: 1 } };
    return faultsOf({ ...recording, files }).filter((fault) => ABOUT_FILES.test(fault));
  }
  const faults = faultsOf(recording);
  if (faults.length || !autoCompact) return faults;
  const got = resolveCase(recording).compaction.windowSource;
  return got === windowSource ? [] : [`window source: got ${got}, wanted ${windowSource}`];
}
