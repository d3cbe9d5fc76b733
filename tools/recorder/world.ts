// Turns a case into a private world: its files on disk, and the bubblewrap arguments that show a program nothing else.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { environmentOf, filesOf, flagsOf, FOLDERS, pathOf } from '../cases/case.ts';
import type { Files, Probe } from './types.ts';

/** What the world gets from outside: paths on this machine, and the stub's address. */
export interface Equipment {
  executable: string;
  certificate: string;
  markScript: string;
  marksFolder: string;
  proxy: string;
}

/** The network is the worker's, which has only loopback. */
const NAMESPACES = ['--unshare-all', '--share-net', '--die-with-parent', '--new-session'];
const SYSTEM = [
  ...['--ro-bind', '/usr', '/usr', '--ro-bind', '/etc/passwd', '/etc/passwd'],
  ...['lib', 'lib64', 'bin'].flatMap((folder) => ['--symlink', `usr/${folder}`, `/${folder}`]),
  ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
];
/** Claude Code treats root apart, so it sees the same user whoever records. */
const SAME_USER = process.getuid?.() === 0 ? [] : ['--unshare-user', '--uid', '0', '--gid', '0'];

function writeFiles(root: string, files: Files | undefined): void {
  for (const [file, bytes] of filesOf({ files })) {
    if (!Object.values(FOLDERS).some((folder) => path.normalize(file).startsWith(`${folder}/`))) {
      throw new Error(`a file's name must be a short name, or lie below ${Object.keys(FOLDERS).join('/, ')}/`);
    }
    fs.mkdirSync(path.dirname(root + file), { recursive: true });
    fs.writeFileSync(root + file, bytes);
  }
}

/** Gives a function that puts files in a world, in the place of those that it put there last, or of `first`. */
export function fileSwapper(root: string, first: Files = {}): (files: Files) => void {
  let present = first;
  return (files) => {
    for (const name of Object.keys(present)) fs.rmSync(root + pathOf(name), { force: true });
    writeFiles(root, files);
    present = files;
  };
}

function variablesOf(probe: Probe, proxy: string): Record<string, string> {
  const terminal = { PATH: '/usr/bin', TERM: 'xterm-256color', LANG: 'C.UTF-8' };
  const stubOnly = {
    HTTPS_PROXY: proxy,
    HTTP_PROXY: proxy,
    NODE_EXTRA_CA_CERTS: '/opt/cert.pem',
    AWS_EC2_METADATA_DISABLED: 'true',
    METADATA_SERVER_DETECTION: 'none',
  };
  return environmentOf({ env: { ...terminal, ...stubOnly, ...probe.env } });
}

/** Writes the case's files below `root`, and gives the arguments with which `bwrap` starts the program among them. */
export function buildWorld(root: string, probe: Probe, equipment: Equipment): string[] {
  for (const folder of Object.values(FOLDERS)) fs.mkdirSync(root + folder, { recursive: true });
  writeFiles(root, probe.files);
  if (probe.git) execFileSync('git', ['init', '-q', root + FOLDERS.project]);
  return [
    ...NAMESPACES,
    ...SAME_USER,
    ...SYSTEM,
    ...Object.values(FOLDERS).flatMap((folder) => ['--bind', root + folder, folder]),
    ...['--ro-bind', equipment.executable, '/opt/claude', '--ro-bind', equipment.certificate, '/opt/cert.pem'],
    ...['--ro-bind', equipment.markScript, '/opt/mark', '--bind', equipment.marksFolder, '/opt/marks'],
    '--clearenv',
    ...Object.entries(variablesOf(probe, equipment.proxy)).flatMap((variable) => ['--setenv', ...variable]),
    ...['--chdir', path.posix.join(FOLDERS.project, probe.cwd ?? '')],
    ...['/opt/claude', ...flagsOf(probe)],
  ];
}
