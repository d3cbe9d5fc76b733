// Finds the plugins whose files are read: a project that is one, and those that its marketplace holds.
import { FILE_KINDS } from '../../facts/file-kinds.ts';
import { entryFolder, innerPath, marketplaceEntries, pluginId } from '../../facts/plugin-layout.ts';
import type { Host } from '../../types/host.ts';
import type { JsonObject } from '../../types/json.ts';
import type { FileKind, Source } from '../../types/source.ts';
import type { FileRoots } from './find.ts';

export interface PluginRoot {
  path: string;
  /** Its manifest, and its entries in a marketplace. Each may name files. */
  declarations: JsonObject[];
}

export function findPlugins(
  host: Host,
  roots: FileRoots,
  marketplaces: readonly Source[],
  readManifest: (path: string) => Source | undefined,
): PluginRoot[] {
  const { dirname, join } = host.path;
  const entries = marketplaces.flatMap(({ path, content }) => {
    if (content.kind !== 'json') return [];
    const root = dirname(dirname(path));
    return marketplaceEntries(content.value).flatMap(([, entry]) => {
      const folder = entryFolder(content.value, entry);
      const isUsed = roots.usesPlugin?.(pluginId(content.value, entry), root) ?? true;
      return folder !== undefined && isUsed ? { path: join(root, folder), entry } : [];
    });
  });
  const listed = Map.groupBy(entries, ({ path }) => path);
  const [manifestPath = ''] = FILE_KINDS['plugin-manifest'].plugin ?? [];
  return [...new Set([...roots.projects('plugin-manifest'), ...listed.keys()])].flatMap((path) => {
    const content = readManifest(join(path, manifestPath))?.content ?? { kind: 'absent' };
    if (content.kind === 'absent' && !listed.has(path)) return [];
    const declarations = (listed.get(path) ?? []).map(({ entry }) => entry);
    return { path, declarations: content.kind === 'json' ? [content.value, ...declarations] : declarations };
  });
}

/** The patterns for a kind in one plugin: the usual ones, and the paths that the plugin names. */
export function pluginPatterns({ declarations }: PluginRoot, kind: FileKind): string[] {
  const { plugin = [], pluginField, format } = FILE_KINDS[kind];
  const written = pluginField ? declarations.flatMap((fields) => fields[pluginField.name] ?? []) : [];
  const named = written.flatMap((one) => {
    const path = innerPath(one);
    if (path === undefined || path.includes('*')) return [];
    if (path.endsWith(format === 'json' ? '.json' : '.md')) return path;
    return pluginField?.inFolder?.map((pattern) => (path ? `${path}/${pattern}` : pattern)) ?? [];
  });
  return [...new Set([...plugin, ...named])];
}
