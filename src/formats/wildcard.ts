// Wildcard matching without a regular expression, so that no pattern can backtrack for long.

/** Whether `text` is the literal `pieces` in order, with any text between each two. */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const first = pieces[0] ?? '';
  const last = pieces.at(-1) ?? '';
  if (pieces.length < 2) return text === first;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let from = first.length;
  for (let at = 1; at < pieces.length - 1; at++) {
    const piece = pieces[at] as string;
    from = text.indexOf(piece, from);
    if (from < 0) return false;
    from += piece.length;
  }
  return from <= text.length - last.length;
}

/** `*` stands for any text, and nothing else is special. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return matchesPieces(pattern.split('*'), text);
}

/** A test of one item, or `any` for any number of items. */
export type Step = 'any' | ((item: string) => boolean);

export function matchesSteps(steps: readonly Step[], items: ArrayLike<string>): boolean {
  let [step, item, retryStep, retryItem] = [0, 0, -1, 0];
  while (item < items.length) {
    const test = steps[step];
    if (test === 'any') [retryStep, retryItem] = [++step, item];
    else if (test?.(items[item] as string)) [step, item] = [step + 1, item + 1];
    else if (retryStep < 0) return false;
    else [step, item] = [retryStep, ++retryItem];
  }
  while (steps[step] === 'any') step++;
  return step === steps.length;
}
