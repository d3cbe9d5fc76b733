// The only place where versions are compared.
import releases from '../../schemas/releases.json' with { type: 'json' };
import { UsageError } from '../types/errors.ts';
import type { Ranged, Release } from '../types/release.ts';
import { BEHAVIOUR_RANGES } from '../generated/behaviours.ts';
import { memoize } from '../util/lazy.ts';

/** Oldest first. */
export const KNOWN_VERSIONS: readonly string[] = releases;
export const OLDEST_VERSION = releases[0] as string;
export const NEWEST_VERSION = releases.at(-1) as string;

export function isVersion(text: string): boolean {
  return /^\d{1,5}\.\d{1,5}\.\d{1,5}$/.test(text);
}

const ranks = new Map<string, number>();

function rankOf(version: string): number {
  let rank = ranks.get(version);
  if (rank === undefined) {
    rank = version.split('.').reduce((sum, part) => sum * 1e5 + Number(part), 0);
    ranks.set(version, rank);
  }
  return rank;
}

export function compareVersions(a: string, b: string): number {
  return rankOf(a) - rankOf(b);
}

export function inRange(version: string, { since, until }: Ranged): boolean {
  return (!since || compareVersions(version, since) >= 0) && (!until || compareVersions(version, until) < 0);
}

/**
 * For each version, the rank of the oldest that would have answered all its questions so far in the same way. It is never
 * reset, because what was derived from an answer may be cached for as long as the process lives.
 */
const answersOf = memoize((version: string) => ({ rank: rankOf(version), holdFrom: 0 }));

/** A version outside the known ones gets the facts of the nearest known. */
export function releaseAt(asked: string = NEWEST_VERSION): Release {
  const extrapolated = compareVersions(asked, NEWEST_VERSION) > 0;
  const version = extrapolated ? NEWEST_VERSION : compareVersions(asked, OLDEST_VERSION) < 0 ? OLDEST_VERSION : asked;
  const answers = answersOf(version);
  function hasReached(rank: number): boolean {
    if (rank > answers.rank) return false;
    answers.holdFrom = Math.max(answers.holdFrom, rank);
    return true;
  }
  const covers = ({ since, until }: Ranged): boolean =>
    (!since || hasReached(rankOf(since))) && !(until && hasReached(rankOf(until)));
  return {
    version,
    asked,
    extrapolated,
    covers,
    pick: (statements) => statements?.find(covers),
    has: memoize((behaviour) => covers(BEHAVIOUR_RANGES[behaviour])),
    rangeOf: (behaviour) => BEHAVIOUR_RANGES[behaviour],
    compareTo(other) {
      if (hasReached(rankOf(other))) hasReached(rankOf(other) + 1);
      return compareVersions(asked, other);
    },
  };
}

/**
 * The index of the oldest of `releases` that would have given every answer that the one at `index` has given so far.
 * Work done for that one has the same result for those between.
 */
export function oldestAlike(releases: readonly Release[], index: number): number {
  const isKnown = ({ asked, version }: Release): boolean => asked === version;
  const release = releases[index] as Release;
  const { holdFrom } = answersOf(release.version);
  return isKnown(release) ? releases.findIndex((other) => isKnown(other) && rankOf(other.version) >= holdFrom) : index;
}

/** The releases that `V` or `A..B` names, oldest first; either end of a range may be left out. */
export function releasesIn(spec: string): Release[] {
  const ends = spec.trim().split('..');
  const [from = '', to = from] = ends.length === 2 ? [ends[0] || OLDEST_VERSION, ends[1] || NEWEST_VERSION] : ends;
  if (ends.length > 2 || !isVersion(from) || !isVersion(to))
    throw new UsageError(
      `the Claude Code version must look like ${NEWEST_VERSION} or ${OLDEST_VERSION}..${NEWEST_VERSION}`,
    );
  if (compareVersions(from, to) > 0) throw new UsageError(`a range of versions starts with the older: ${to}..${from}`);
  const between = KNOWN_VERSIONS.filter((known) => compareVersions(from, known) < 0 && compareVersions(known, to) < 0);
  return [...new Set([from, ...between, to])].map((version) => releaseAt(version));
}
