// The carriers that apply to a session started on this machine. The real environment says what is in force, so they are
// only checked for what it does not show.
import { CLAUDE_CODE } from '../../facts/variable-names.ts';
import { FormatError } from '../../formats/tree/node.ts';
import type { Environment } from '../../types/carriers.ts';
import type { Session } from '../../types/configuration.ts';
import type { Host } from '../../types/host.ts';
import type { Assignment, Source } from '../../types/source.ts';
import { memoize } from '../../util/lazy.ts';
import { expandHome, readTextFile } from '../host-files.ts';
import { workspaceRoot } from '../repository-root.ts';
import { fileName } from '../../util/path-text.ts';
import { type CarrierFile, type Reader, shellReader } from './includes.ts';
import { MAX_CARRIER_BYTES } from './limits.ts';
import { carrierSources, toSource, withLoaded } from './read.ts';
import { CARRIERS } from './table.ts';

interface Location extends Reader {
  note: string;
  onMachine?: readonly string[];
}

function shellFiles({ env }: Host): Location[] {
  const zshFolder = env.ZDOTDIR || '~';
  const startUp = {
    zsh: ['.zshenv', '.zprofile', '.zshrc'].map((name) => `${zshFolder}/${name}`),
    bash: ['~/.profile', '~/.bash_profile', '~/.bashrc'],
    fish: ['~/.config/fish/conf.d/*.fish', '~/.config/fish/config.fish'],
    nushell: ['~/.config/nushell/*.nu', '~/Library/Application Support/nushell/*.nu'],
  };
  const login = fileName(env.SHELL ?? '').replace(/^nu$/, 'nushell');
  const shells = (['zsh', 'bash', 'fish', 'nushell'] as const).filter((shell) => !login || shell === login);
  return [
    ...shells.map((shell) => ({
      ...shellReader(shell),
      note: 'your shell reads it at start-up',
      onMachine: startUp[shell],
    })),
    { ...shellReader('bash'), note: 'direnv loads it in this folder', onMachine: ['.envrc'] },
  ];
}

type Open = (folder: string, path: string) => CarrierFile | undefined;

/** Reads each file once. */
function opener(host: Host): Open {
  const { resolve, dirname } = host.path;
  const textAt = memoize((path: string) => readTextFile(host, path, MAX_CARRIER_BYTES));
  const open: Open = (folder, written) => {
    const path = resolve(folder, expandHome(host, written));
    const text = textAt(path);
    // mise's paths start at the project, wherever in it the config is.
    const base = /^(?:\.config|\.?mise)\//.test(written) ? folder : dirname(path);
    return text === undefined ? undefined : { path, text, open: (next) => open(base, next) };
  };
  return open;
}

function filesAt(host: Host, open: Open, folders: readonly string[], pattern: string): CarrierFile[] {
  const [path = '', extension] = pattern.split('/*');
  if (!extension) return (path.startsWith('~') ? [host.home] : folders).flatMap((at) => open(at, path) ?? []);
  const folder = host.path.join(host.home, path.slice(1));
  return host.list(folder).flatMap(({ name }) => (name.endsWith(extension) && open(folder, name)) || []);
}

/** Leaves out what the environment already has, and takes the rest out of precedence. */
function notInEnvironment({ env }: Host, environment: Environment): Environment {
  const isSet = (name: string): boolean => Object.hasOwn(env, name) && env[name] !== undefined;
  const isReported = ({ name, value }: Assignment): boolean =>
    isSet(name) && (value === undefined || value === env[name] || !CLAUDE_CODE.knows(name));
  const last = new Map(environment.assignments.filter(({ reach }) => reach !== 'launch').map((one) => [one.name, one]));
  return {
    ...environment,
    assignments: environment.assignments
      .filter((one) => !isReported(one) && (one.reach === 'launch' || last.get(one.name) === one))
      .map((one) => ({ ...one, reach: 'launch' })),
    ignored: environment.ignored?.filter(({ cause, name }) => !cause.startsWith('not-exported') || !isSet(name)),
  };
}

function read(host: Host, file: CarrierFile, location: Location): Source[] {
  try {
    return carrierSources(file, location, {
      note: location.note,
      reach: 'folder',
      filter: (one) => notInEnvironment(host, one),
    });
  } catch (error) {
    if (error instanceof FormatError) return [toSource(file, `it ${error.message}`, { kind: 'skipped' })];
    throw error;
  }
}

export function machineCarrierSessions(host: Host): Session[] {
  const open = opener(host);
  const folders = [...new Set([workspaceRoot(host, host.cwd), host.cwd])];
  const sources = [...shellFiles(host), ...CARRIERS].flatMap((location: Location) =>
    (location.onMachine ?? []).flatMap((pattern) =>
      filesAt(host, open, folders, pattern).flatMap((file) => read(host, file, location)),
    ),
  );
  return sources.length > 0 ? [{ sources: sources.flatMap(withLoaded), launch: {}, wholeMachine: false }] : [];
}
