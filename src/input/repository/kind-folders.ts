// Which folders of a repository hold files of `schemas/file-kinds.json`, and how their files are found.
import { CHECKED_KINDS, FILE_KINDS, type FileScope } from '../../facts/file-kinds.ts';
import { PLUGIN_FOLDER } from '../../facts/plugin-layout.ts';
import type { FileKind, Source } from '../../types/source.ts';
import { lazy, memoize, perObject } from '../../util/lazy.ts';
import { literalSteps } from '../files/patterns.ts';
import { type Access, fileFinder } from '../files/find.ts';
import { classifySettings } from './classify-settings.ts';
import { type Folder, perFolder } from './folder.ts';
import { isNamedForClaude } from './layouts.ts';

export type FindFiles = (kind: FileKind) => readonly Source[];

const checkedPatterns = (...scopes: (FileScope | 'plugin')[]): string[][] =>
  CHECKED_KINDS.flatMap((kind) => scopes.flatMap((scope) => FILE_KINDS[kind][scope] ?? [])).map((one) =>
    one.split('/'),
  );
export const USER_PATTERNS = checkedPatterns('user');
export const PROJECT_PATTERNS = checkedPatterns('project', 'local');
export const ALL_PATTERNS = [...USER_PATTERNS, ...PROJECT_PATTERNS, ...checkedPatterns('plugin')];

const startsIn = (...scopes: FileScope[]): ((kind: FileKind) => string[][]) =>
  memoize((kind) => scopes.flatMap((scope) => FILE_KINDS[kind][scope] ?? []).map(literalSteps));
const literalStarts = { user: startsIn('user'), project: startsIn('project', 'local') };

/** The plugins and marketplaces at and above a folder, outermost first. */
export const pluginFoldersAround = (folder: Folder | undefined): Folder[] =>
  folder ? [...pluginFoldersAround(folder.parent), ...(folder.has(PLUGIN_FOLDER) ? [folder] : [])] : [];

const firstSteps = perObject((patterns: readonly string[][]) => [...new Set(patterns.map(([first]) => first))]);

export function mayHold(folder: Folder, patterns: readonly string[][]): boolean {
  const names = firstSteps(patterns);
  return folder.entries.some(({ name }) => names.includes(name));
}

/** Whether a folder is installed as `~/.claude`. A plugin has the same layout, so that alone is not enough. */
export const isUserFolder = perFolder((folder): boolean => {
  const hasSettings = folder.has('settings.json');
  if (folder.has('.claude-plugin') || !(hasSettings || folder.installedName === '.claude' || isNamedForClaude(folder)))
    return false;
  const settings = classifySettings(folder, 'settings.json');
  const tests = [settings?.ifTextMatches, hasSettings ? settings?.certainIf : undefined];
  return settings?.scope === 'user' && tests.every((test) => test?.test(folder.text('settings.json')) ?? true);
});

const CLAUDE_SIGN = /^(?:CLAUDE\.md|\.claude(?:-plugin)?)$/;

/** Nothing is read through a link that leaves the repository. */
export function finderAt(folder: Folder, as: 'user' | 'project'): FindFiles {
  const { host, root, path } = folder;
  const claudeFolder = folder.child('.claude');
  const isUsers = (file: string): boolean =>
    as === 'project' && file.startsWith(claudeFolder.pathOf('')) && folder.has('.claude') && isUserFolder(claudeFolder);
  const accessTo = (file: string): Access => {
    if (file === root.path) return 'readable';
    if (isUsers(file)) return 'refused';
    const real = host.realPath(file);
    if (real !== undefined)
      return (real === file && file.startsWith(path + host.path.sep)) || root.locate(file) ? 'readable' : 'outside';
    // A link to nothing is reported as unreadable.
    const isLink = root.descendant(host.path.dirname(file))?.kindOf(host.path.basename(file)) === 'link';
    return isLink ? 'readable' : 'refused';
  };
  const roots = as === 'user' ? { user: path, projects: () => [] } : { projects: () => [path] };
  const finder = lazy(() => fileFinder(host, roots, accessTo));
  const mayBePlugin = as === 'project' && folder.mayHave([PLUGIN_FOLDER]);
  return memoize((kind: FileKind) => {
    if (!mayBePlugin && !literalStarts[as](kind).some((steps) => folder.mayHave(steps))) return [];
    const find = finder();
    // An install script may link the files of a folder with another name to anywhere.
    if (as === 'user' && FILE_KINDS[kind].neverRead && folder.installedName !== '.claude') return [];
    // Other tools read a `.mcp.json` too, in formats of their own.
    if (kind !== 'mcp' || [folder, root].some((at) => at.holds(CLAUDE_SIGN))) return find(kind);
    return find(kind).map((source) => ({ ...source, isKindGuessed: true }));
  });
}

export const isOtherToolsPlugin = (folder: Folder): boolean =>
  folder.holds(/^\.(?:\w+-)?plugin$/) && !folder.holds(CLAUDE_SIGN);
