// Finds the files of `schemas/file-kinds.json`, for a machine and for paths alike.
import { FILE_KINDS, FILE_SCOPES, type FileScope } from '../../facts/file-kinds.ts';
import type { Host } from '../../types/host.ts';
import type { Content, FileKind, Source } from '../../types/source.ts';
import { lazy, memoize } from '../../util/lazy.ts';
import { formatNumber } from '../../util/wording.ts';
import { expandPattern, MAX_FOLDERS, mayMatch } from './patterns.ts';
import { findPlugins, type PluginRoot, pluginPatterns } from './plugins.ts';
import { readFileOfKind } from './read.ts';

const MAX_FILES = 5_000;

/** The folders that the patterns of each scope start from. */
export interface FileRoots {
  user?: string;
  /** Outermost first. */
  projects(kind: FileKind): readonly string[];
  managed?: string;
  /** Whether to read a plugin that a marketplace lists, by its `name@marketplace`. Default: all. */
  usesPlugin?(id: string, marketplaceRoot: string): boolean;
}

interface Search {
  scope: FileScope;
  folder: string;
  patterns: readonly string[];
  plugin?: string;
}

/** Lowest precedence first. A file that is both a plugin's and a project's counts as the plugin's. */
function searchesFor(kind: FileKind, roots: FileRoots, plugins: () => readonly PluginRoot[]): Search[] {
  const inPlugins = (FILE_KINDS[kind].plugin ? plugins() : []).map((plugin): Search => ({
    scope: 'project',
    folder: plugin.path,
    patterns: pluginPatterns(plugin, kind),
    plugin: plugin.path,
  }));
  const inScopes = FILE_SCOPES.flatMap((scope) => {
    const patterns = FILE_KINDS[kind][scope];
    if (!patterns) return [];
    const folders = scope === 'user' || scope === 'managed' ? [roots[scope] ?? []].flat() : roots.projects(kind);
    return folders.map((folder) => ({ scope, folder, patterns }));
  });
  return [...inPlugins, ...inScopes];
}

function isPresent({ content }: Source, kind: FileKind): boolean {
  const { neverRead } = FILE_KINDS[kind];
  if (!neverRead) return content.kind !== 'absent';
  return 'text' in content && new RegExp(neverRead.ifTextMatches ?? '', 'm').test(content.text);
}

const OUTSIDE = { note: 'it links to a place outside the repository', content: { kind: 'skipped' } } as const;

const DANGLING: Content = { kind: 'unreadable', cause: 'is in a folder that is a symbolic link to nothing' };

const TOO_MANY: Content = {
  kind: 'past-limit',
  cause: `holds more than ${formatNumber(MAX_FILES)} files or ${formatNumber(MAX_FOLDERS)} folders`,
};

/** `outside` is listed as not checked. `refused` is passed over, as if it did not exist. */
export type Access = 'readable' | 'outside' | 'refused';

interface Disk {
  /** It lists only readable folders. */
  host: Host;
  accessTo(path: string): Access;
  read(kind: FileKind, scope: FileScope, path: string): Source;
}

/** `skipped` are the folders not to look into. */
function runSearch(disk: Disk, kind: FileKind, search: Search, skipped: ReadonlySet<string>): Source[] {
  const { host, accessTo } = disk;
  const { scope, folder, patterns, plugin } = search;
  const { neverRead, outside } = FILE_KINDS[kind];
  const found: Source[] = [];
  const add = (source: Source): void =>
    void (isPresent(source, kind) && found.push(plugin ? { ...source, plugin } : source));

  /** What a link puts out of reach is listed, so that it does not pass for checked. */
  function noteIfOutside(path: string): void {
    if (neverRead || accessTo(path) !== 'outside') return;
    const parent = host.path.dirname(path);
    if (parent.length > folder.length && accessTo(parent) === 'outside') noteIfOutside(parent);
    else found.push({ scope, kind, origin: 'file', path, ...OUTSIDE });
  }

  const list: Host['list'] = (path) => {
    const entries = skipped.has(path) ? [] : host.list(path);
    if (entries.length === 0) noteIfOutside(path);
    return entries;
  };

  const searched: Host = { ...host, list };
  for (const pattern of patterns) {
    // There are many of these names, and few exist: one listing answers for all.
    if (neverRead && !mayMatch(host, folder, pattern)) continue;
    const { paths, danglingLinks, isComplete } = expandPattern(searched, folder, pattern);
    for (const path of paths.slice(0, MAX_FILES))
      if (accessTo(path) === 'readable') add(disk.read(kind, scope, path));
      else noteIfOutside(path);
    for (const link of outside ? [] : danglingLinks)
      add({ scope, kind, origin: 'file', path: host.path.join(link, host.path.basename(pattern)), content: DANGLING });
    if (isComplete && paths.length <= MAX_FILES) continue;
    const path = host.path.join(folder, pattern.slice(0, pattern.indexOf('*')), '.');
    add({ scope, kind, origin: 'file', path, content: TOO_MANY });
  }
  return found;
}

/** Gives the files of a kind that exist, lowest precedence first. A kind is read once, when it is first asked for. */
export function fileFinder(
  host: Host,
  roots: FileRoots,
  accessTo: Disk['accessTo'] = () => 'readable',
): (kind: FileKind) => readonly Source[] {
  const readAt = memoize((kind: FileKind) =>
    memoize((scope: FileScope) => memoize((path: string) => readFileOfKind(host, path, scope, kind))),
  );
  const disk: Disk = {
    host: { ...host, list: memoize((folder: string) => (accessTo(folder) === 'readable' ? host.list(folder) : [])) },
    accessTo,
    read: (kind, scope, path) => readAt(kind)(scope)(path),
  };
  const readManifest = (path: string): Source | undefined =>
    accessTo(path) === 'readable' ? disk.read('plugin-manifest', 'project', path) : undefined;
  const plugins = lazy(() => findPlugins(disk.host, roots, find('marketplace'), readManifest));

  const find = memoize((kind: FileKind): readonly Source[] => {
    const { outside } = FILE_KINDS[kind];
    const skipped = new Set(outside && find(outside).map(({ path }) => host.path.dirname(path)));
    // By path, since `~/.claude` is also the `.claude` of a parent folder.
    const sources = new Map<string, Source>();
    for (const search of searchesFor(kind, roots, plugins))
      for (const source of runSearch(disk, kind, search, skipped)) sources.getOrInsert(source.path, source);
    return [...sources.values()];
  });
  return find;
}
