import { isDeepStrictEqual } from 'node:util';

export interface Boundary<Answer> {
  /** The last release with the old answer. */
  previous: string;
  /** The first release with the new answer. */
  since: string;
  before: Answer;
  after: Answer;
}

/**
 * Where the answer of `probe` changes along `versions`, oldest first. Answers are compared deeply, so one probe can ask
 * many questions. A change that is undone between two probed releases goes unseen.
 */
export async function bisect<Answer>(
  versions: readonly string[],
  probe: (version: string) => Promise<Answer>,
): Promise<Boundary<Answer>[]> {
  const at = (index: number): string => versions[index] as string;
  async function between(low: number, before: Answer, high: number, after: Answer): Promise<Boundary<Answer>[]> {
    if (isDeepStrictEqual(before, after)) return [];
    if (high === low + 1) return [{ previous: at(low), since: at(high), before, after }];
    const middle = (low + high) >> 1;
    const answer = await probe(at(middle));
    return [...(await between(low, before, middle, answer)), ...(await between(middle, answer, high, after))];
  }
  const last = versions.length - 1;
  return last < 1 ? [] : between(0, await probe(at(0)), last, await probe(at(last)));
}
