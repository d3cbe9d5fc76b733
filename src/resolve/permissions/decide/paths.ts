// What file tools and commands both ask about a path.
import { PROTECTED_PATHS } from '../../../facts/tool-calls.ts';
import type { PermissionRule, RuleList } from '../../../types/permissions.ts';
import type { Ruling } from '../../../types/verdict.ts';
import { memoize } from '../../../util/lazy.ts';
import { pathBelow } from '../folders.ts';
import type { DecisionContext } from './context.ts';

/** A deny or ask rule may match either end of a link. Allow rules must match both. */
export function pathRules(
  list: RuleList,
  tool: 'Read' | 'Edit',
  path: string,
  context: DecisionContext,
): PermissionRule[] {
  if (!context[list].withContent(tool).length) return [];
  const spellings = context.spellings(path);
  if (spellings.length === 1) return context[list].path(tool, path);
  const found = spellings.map((spelling) => context[list].path(tool, spelling));
  return list === 'allow' && found.some(({ length }) => !length) ? [] : found.flat();
}

export function isInWorkingFolders(path: string, { spellings, openFolders }: DecisionContext): boolean {
  const open = openFolders();
  return spellings(path).every((spelling) => open.some((folder) => pathBelow(folder, spelling) !== undefined));
}

const betweenSlashes = (names: readonly string[]): string[] => names.map((name) => `/${name}/`);
const protectedNames = memoize((hasAdded: boolean) => {
  const { folders, files, added, except, dependOnSession } = PROTECTED_PATHS;
  return {
    folders: betweenSlashes(folders.concat(hasAdded ? added.folders : [])),
    files: betweenSlashes(files.concat(hasAdded ? added.files : [])),
    except: betweenSlashes(except),
    dependOnSession: betweenSlashes(dependOnSession),
  };
});

/** Why a write needs approval whatever is allowed, if it does. */
export function protectionRuling(path: string, { spellings, configuration }: DecisionContext): Ruling | undefined {
  const { folders, files, except, dependOnSession } = protectedNames(
    configuration.release.has('more-paths-are-protected'),
  );
  for (const spelling of spellings(path)) {
    const text = except.reduce((rest, folder) => rest.replaceAll(folder, '/'), `${spelling.toLowerCase()}/`);
    const isIn = (folder: string): boolean => text.includes(folder);
    if (dependOnSession.some(isIn))
      return {
        decision: 'unknown',
        reason: 'Claude Code writes its own plans and memory here, and protects other files',
      };
    if (folders.some(isIn) || files.some((file) => text.endsWith(file)))
      return { decision: 'ask', reason: 'the path is protected, so no allow rule applies' };
  }
  return undefined;
}

/** Whether `cp` may read a file although its path is protected. */
export function mayBeCopied(path: string, { configuration }: DecisionContext): boolean {
  const isListed = PROTECTED_PATHS.mayBeCopied.some((folder) => path.includes(`/${folder}/`));
  return isListed && configuration.release.has('protected-files-can-be-copied');
}

export function acceptsEdits({ mode }: DecisionContext): boolean {
  return mode === 'acceptEdits' || mode === 'auto';
}
