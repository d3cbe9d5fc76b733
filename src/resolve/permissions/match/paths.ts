// Matches a path against Read or Edit rules.
import { type GitignorePattern, parseGitignorePattern } from '../../../formats/gitignore-pattern.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import { memoize } from '../../../util/lazy.ts';
import { patternWithSlashes } from '../../platform.ts';
import { type Folders, pathBelow, slashAnchor } from '../folders.ts';

export interface AnchoredPattern {
  /** The folder that the pattern starts at. Absent where it is relative to the working folder. */
  anchor?: string;
  pattern: string;
}

/** Takes the anchor off a rule's path. What is left is read as in `.gitignore`. */
export function anchorPattern({ content: written = '', place }: PermissionRule, folders: Folders): AnchoredPattern {
  const content = patternWithSlashes(written, place.source.platform);
  if (content.startsWith('//')) return { anchor: '/', pattern: content.slice(1) };
  if (content.startsWith('~/')) return { anchor: folders.home, pattern: content.slice(1) };
  if (content.startsWith('/')) return { anchor: slashAnchor(place.source, folders), pattern: content };
  if (content.startsWith('./')) return { pattern: content.slice(2) };
  return { pattern: content.startsWith('!./') ? `!${content.slice(3)}` : content };
}

/** Claude Code drops a closing `/**`. So `dir/**` matches the folder itself, and in a deny or ask rule at any depth. */
export function gitignoreText(pattern: string, { list }: PermissionRule): string {
  if (!pattern.endsWith('/**') || pattern === '/**') return pattern;
  const folder = pattern.slice(0, -3);
  return list === 'allow' && !folder.includes('/') && folder !== '**' ? `/${folder}` : folder;
}

interface PathRule {
  rule: PermissionRule;
  anchors: readonly string[];
  pattern: GitignorePattern;
  /** The `!` rules after it in its list. */
  exceptions: readonly GitignorePattern[];
}

function compile(rules: readonly PermissionRule[], folders: Folders): PathRule[] {
  const exceptionsIn = new Map<string, GitignorePattern[]>();
  return rules.toReversed().flatMap((rule) => {
    const { anchor, pattern } = anchorPattern(rule, folders);
    const isException = pattern.startsWith('!');
    const parsed = parseGitignorePattern(gitignoreText(pattern.slice(isException ? 1 : 0), rule).toLowerCase());
    const exceptions = exceptionsIn.get(rule.place.source.path) ?? [];
    if (isException) exceptionsIn.set(rule.place.source.path, [...exceptions, parsed]);
    if (isException) return [];
    const anchors = anchor ? [anchor] : rule.list === 'allow' ? [folders.working] : folders.guarded;
    return { rule, anchors, pattern: parsed, exceptions: anchor ? [] : exceptions };
  });
}

/** `names` are the segments of the path below the rule's anchor. */
function matchesNames({ pattern, exceptions }: PathRule, names: readonly string[] | undefined): boolean {
  if (!names?.[0] || !pattern.matches(names)) return false;
  // An exception cannot reopen a file inside a folder that is matched as a whole.
  const depth = exceptions.length ? names.findIndex((_, at) => pattern.matches(names.slice(0, at + 1))) : 0;
  return !exceptions.some((exception) => exception.matches(names.slice(0, depth + 1)));
}

const FEW_NAMES = 16;

/** Finds rules by a folder or file name in them, so a search does not slow down with their number. */
export class PathRules {
  readonly #byName: Map<string | undefined, PathRule[]>;
  readonly #fewNames?: (string | undefined)[];

  constructor(rules: readonly PermissionRule[], folders: Folders) {
    this.#byName = Map.groupBy(compile(rules, folders), ({ pattern }) => pattern.literalSegment);
    if (this.#byName.size <= FEW_NAMES) this.#fewNames = [...this.#byName.keys()];
  }

  matching(path: string): PermissionRule[] {
    const lowerCase = path.toLowerCase();
    // Searching for a few names is quicker than splitting the path, and most paths have none of them.
    if (this.#fewNames?.every((name) => name !== undefined && !lowerCase.includes(name))) return [];
    const indexed = [...lowerCase.split('/').reverse(), undefined].filter((name) => this.#byName.has(name));
    if (!indexed.length) return [];
    const found: PermissionRule[] = [];
    const namesBelow = memoize((anchor: string) => pathBelow(anchor, path)?.toLowerCase().split('/'));
    for (const name of new Set(indexed))
      for (const entry of this.#byName.get(name) ?? [])
        if (entry.anchors.some((anchor) => matchesNames(entry, namesBelow(anchor)))) found.push(entry.rule);
    return found;
  }
}
