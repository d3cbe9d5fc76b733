// Finds what Claude Code would read if it were started in the host's working folder.
import type { Configuration, Launch, Session } from '../../types/configuration.ts';
import type { Host } from '../../types/host.ts';
import { type JsonObject, valueAt } from '../../types/json.ts';
import type { Platform } from '../../types/policy.ts';
import type { Release } from '../../types/release.ts';
import type { FileKind, Source } from '../../types/source.ts';
import { resolveConfiguration } from '../../resolve/configuration.ts';
import { enabledScopesOf } from '../../resolve/settings/layers.ts';
import { rankPolicy } from '../../resolve/settings/policy-ranking.ts';
import { memoize } from '../../util/lazy.ts';
import { fileFinder } from '../files/find.ts';
import { flagSources } from '../flag-source.ts';
import { localMarketplaces } from './marketplaces.ts';
import { machinePolicy, withServerPolicy } from './policy.ts';
import { projectFolders } from './project-folders.ts';
import { cachingReader, type Reader } from '../read-source.ts';
import { workspaceRoot } from '../repository-root.ts';
import { withTrust, workspaceAt } from './trust.ts';
import { lookalikeFiles } from './unread-files.ts';

function environmentSource({ env, platform }: Host): Source {
  const entries = Object.entries(env).filter(([, value]) => value !== undefined);
  const variables = entries.map(([name, value]) => [platform === 'win32' ? name.toUpperCase() : name, value]);
  const value = { env: Object.fromEntries(variables) as JsonObject };
  const content = { kind: 'json', text: '', value, duplicates: [], spanOf: () => ({ start: 0, end: 0 }) } as const;
  return { scope: 'env', origin: 'environment', path: 'environment', content };
}

function findConfigFolder(host: Host, variable: string | undefined, release: Release): string {
  const unset = variable === undefined || (!variable && !release.has('empty-config-dir-is-start-folder'));
  return unset ? host.path.join(host.home, '.claude') : host.path.resolve(host.cwd, variable);
}

function globalConfig(host: Host, read: Reader, configFolder: string): Source {
  const legacy = read(host.path.join(configFolder, '.config.json'), 'global');
  if (legacy.content.kind !== 'absent') return legacy;
  return read(host.path.join(host.env.CLAUDE_CONFIG_DIR ? configFolder : host.home, '.claude.json'), 'global');
}

/** The start folder, then the root of its repository or main checkout, whose local file wins. */
function localFolders(host: Host, root: string): string[] {
  const counts = host.platform !== 'win32' && root !== host.cwd && root !== host.home && host.stat(root)?.ownedByUser;
  return counts ? [host.cwd, root] : [host.cwd];
}

/** A file that two scopes share belongs to the lower one. In the home folder, the project file is the user file. */
function withoutDuplicates(sources: Source[], launch: Launch, release: Release): Source[] {
  const enabled: readonly string[] = enabledScopesOf(launch);
  return sources.filter((source) => {
    if (source.scope === 'flag' && !release.has('flag-file-loaded-once')) return true;
    const same = sources.filter(({ path }) => path === source.path);
    return source === (same.find(({ scope }) => enabled.includes(scope)) ?? same[0]);
  });
}

function setsConfigFolder({ scope, content }: Source): boolean {
  return (
    scope !== 'env' && content.kind === 'json' && valueAt(content.value, ['env', 'CLAUDE_CONFIG_DIR']) !== undefined
  );
}

/** Gives the session of any release, reading each file once. */
export function machineLoader(
  host: Host,
  launch: Launch,
  platform: Platform,
  managedDir?: string,
): (release: Release) => Session {
  const { join } = host.path;
  const read = cachingReader(host);
  const environment = environmentSource(host);
  const policy = machinePolicy(host, read, platform, managedDir);
  const root = workspaceRoot(host, host.cwd);
  const aboveUser = [
    { ...read(join(host.cwd, '.claude', 'settings.json'), 'project'), isCommitted: () => true },
    ...localFolders(host, root).map((folder) => read(join(folder, '.claude', 'settings.local.json'), 'local')),
    ...flagSources(host, launch),
  ];
  const projects = memoize((kind: FileKind) => projectFolders(host, kind));
  const filesWith = memoize((user: string) => {
    const settings = [read(join(user, 'settings.json'), 'user'), ...aboveUser, ...policy.files, ...policy.system];
    const local = localMarketplaces(host, settings, () => find('known-marketplaces'));
    const find = fileFinder(host, {
      user,
      projects: (kind) => (kind === 'marketplace' ? [...local.folders(), host.cwd] : projects(kind)),
      managed: policy.folder,
      usesPlugin: (id, marketplaceRoot) => marketplaceRoot === host.cwd || local.isEnabled(id),
    });
    return find;
  });

  return (release) => {
    const shellFolder = findConfigFolder(host, host.env.CLAUDE_CONFIG_DIR, release);
    const global = globalConfig(host, read, shellFolder);
    const workspace = workspaceAt(host, root, global);
    const belowUser = [environment, global];
    const userFile = read(join(shellFolder, 'settings.json'), 'user');
    const firstRead = [...belowUser, userFile, ...aboveUser, ...rankPolicy(policy, release)];
    const resolved = (sources: Source[]): Configuration =>
      resolveConfiguration({ sources, launch, platform, wholeMachine: true }, release);

    // Where a project may set the variable at all, that takes effect only after the window and model are chosen.
    const outsideProject = firstRead.filter(({ scope }) => scope !== 'project' && scope !== 'local');
    const configFolder = outsideProject.some(setsConfigFolder)
      ? findConfigFolder(host, resolved(outsideProject).variable('CLAUDE_CONFIG_DIR')?.value, release)
      : shellFolder;
    const note = 'CLAUDE_CONFIG_DIR moves the user file; only the env block of this one counts';
    const userFiles =
      configFolder === shellFolder
        ? [userFile]
        : [{ ...userFile, replaced: { keepsEnv: true }, note }, read(join(configFolder, 'settings.json'), 'user')];

    const serverCache = read(join(configFolder, 'remote-settings.json'), 'managed');
    const sources = [
      ...belowUser,
      ...withoutDuplicates(
        [...userFiles, ...(launch.print ? withTrust(host, aboveUser, workspace) : aboveUser)],
        launch,
        release,
      ),
      ...withServerPolicy(policy, serverCache, release, () => resolved(firstRead)),
      ...policy.uninspected,
    ];
    sources.push(...lookalikeFiles(host, read, configFolder, sources));
    const findFiles = filesWith(configFolder);
    return {
      sources,
      findFiles,
      launch,
      platform,
      wholeMachine: true,
      projectFolder: host.cwd,
      configFolder,
      workspace,
    };
  };
}
