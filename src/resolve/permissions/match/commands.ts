// Matches the text of one command against Bash rules.
import { matchesPieces } from '../../../formats/wildcard.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import { memoize } from '../../../util/lazy.ts';

export interface CommandPattern {
  /** `a b`, `a b:*`, or anything else with a `*`. */
  kind: 'exact' | 'prefix' | 'wildcard';
  /** The literal texts between the wildcards. */
  pieces: string[];
  /** The command without arguments, where that matches too. */
  bare?: string;
}

const singleSpaced = (text: string): string =>
  text.includes('  ') || text.includes('\t') ? text.replace(/[ \t]{2,}|\t/g, ' ') : text;

export function parseCommandPattern(content: string): CommandPattern {
  if (content.length > 2 && content.endsWith(':*')) {
    const bare = singleSpaced(content.slice(0, -2));
    return { kind: 'prefix', pieces: [`${bare} `, ''], bare };
  }
  const pieces = singleSpaced(content.trim()).split(content.includes('\\') ? /(?<!\\)\*/ : '*');
  if (pieces.length === 1) return { kind: 'exact', pieces: [content] };
  const [first = '', second] = pieces;
  const bare = pieces.length === 2 && second === '' && first.endsWith(' ') ? first.slice(0, -1) : undefined;
  return { kind: 'wildcard', pieces: pieces.map((piece) => piece.replaceAll('\\*', '*')), bare };
}

export function matchesCommand(
  { kind, pieces, bare }: CommandPattern,
  command: string,
  text: string = singleSpaced(command),
): boolean {
  if (kind === 'exact') return command === pieces[0];
  return text === bare || matchesPieces(pieces, text);
}

export interface CommandRule {
  rule: PermissionRule;
  pattern: CommandPattern;
}

/** A number is much quicker to look up than a piece of text. Few starts share both their length and their last character. */
const keyOfStart = (text: string, length: number): number =>
  length && length * 128 + (text.charCodeAt(length - 1) % 128);

/** Finds rules by the literal text that they start with, so a search hardly slows down with their number. */
export class CommandRules {
  readonly #byStart: Map<number, (CommandRule & { start: string })[]>;
  /** The lengths of the starts that a command with this first character can have, longest first. */
  readonly #lengthsFor: (character: string) => number[];

  constructor(rules: readonly PermissionRule[]) {
    const all = rules.map((rule) => {
      const pattern = parseCommandPattern(rule.content ?? '*');
      return { rule, pattern, start: singleSpaced(pattern.pieces[0] ?? '').trimEnd() };
    });
    this.#byStart = Map.groupBy(all, ({ start }) => keyOfStart(start, start.length));
    const byFirst = Map.groupBy(all, ({ start }) => start.charAt(0));
    this.#lengthsFor = memoize((character) => {
      const possible = [...(byFirst.get(character) ?? []), ...(byFirst.get('') ?? [])];
      return [...new Set(possible.map(({ start }) => start.length))].sort((a, b) => b - a);
    });
  }

  /** The most specific first. */
  matching(command: string): CommandRule[] {
    const found: CommandRule[] = [];
    const lengths = this.#lengthsFor(command[0] === '\t' ? ' ' : command.charAt(0));
    if (!lengths.length) return found;
    const text = singleSpaced(command);
    for (const length of lengths) {
      const candidates = length <= text.length ? this.#byStart.get(keyOfStart(text, length)) : undefined;
      if (!candidates) continue;
      for (const entry of candidates)
        if (text.startsWith(entry.start) && matchesCommand(entry.pattern, command, text)) found.push(entry);
    }
    return found;
  }
}
