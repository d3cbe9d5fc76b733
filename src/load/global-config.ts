import { keyFact } from '../facts/keys.ts';
import { releaseAt } from '../facts/releases.ts';
import { lazy } from '../text/lazy.ts';

export const MAX_GLOBAL_CONFIG_BYTES = 64 << 20;

/** Caches that predict behaviour. The rest of the file is history, accounts and credentials, and is never kept. */
const EVIDENCE_KEYS = ['autoCompactWindowsCache', 'cachedGrowthBookFeatures'];

const newest = lazy(releaseAt);

/** Whether a top-level key of `~/.claude.json` is worth keeping. */
export function bearsOnSettings(key: string): boolean {
  return EVIDENCE_KEYS.includes(key) || keyFact([key], newest()) !== undefined;
}
