import type { Session } from '../model/configuration.ts';
import type { Release } from '../model/release.ts';
import type { Resolution } from '../model/resolution.ts';
import { lazy } from '../text/lazy.ts';
import { resolveCompaction, resolveIdle } from './compaction/index.ts';
import { resolveConfiguration } from './configuration.ts';
import { refusalsOf } from './refusals.ts';
import { resolveRows } from './rows/index.ts';

export function resolveSession(session: Session, release: Release): Resolution {
  const configuration = resolveConfiguration(session, release);
  const compaction = lazy(() => resolveCompaction(configuration));
  const idle = lazy(() => resolveIdle(configuration, compaction()));
  return Object.defineProperties(configuration, {
    refusals: { get: lazy(() => refusalsOf(configuration)) },
    compaction: { get: compaction },
    idle: { get: idle },
    rows: { get: lazy(() => resolveRows(configuration, compaction(), idle())) },
    compactionFor: { value: (model: string) => resolveCompaction(configuration, model) },
  }) as Resolution;
}
