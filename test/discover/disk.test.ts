import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { discover } from '../../src/discover/index.ts';
import { nodeHost } from '../../src/node/host.ts';

let scratch: string;
const at = (name: string) => {
  const file = path.join(scratch, 'repo', name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  return file;
};
const write = (name: string, text = '{}') => fs.writeFileSync(at(name), text);
const link = (name: string, target: string) => fs.symlinkSync(target, at(name));
const git = (...args: string[]) =>
  execFileSync('git', args, { cwd: at('.'), env: { PATH: process.env.PATH, HOME: scratch }, stdio: 'pipe' });

function found(...paths: string[]) {
  const { targets } = discover(nodeHost({ cwd: at('.'), home: scratch, env: {} }), { paths });
  return [...targets].map((source) => `${source.scope} ${path.relative(at('.'), source.path)} ${source.content.kind}`);
}

beforeEach(() => {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'cclint-'));
  fs.mkdirSync(at('.'));
});
afterEach(() => fs.rmSync(scratch, { recursive: true }));

test.each([
  ['2', 'sha1'],
  ['3', 'sha1'],
  ['4', 'sha1'],
  ['2', 'sha256'],
])('a file added by force is not ignored (index version %s, %s)', (version, hash) => {
  git('init', `--object-format=${hash}`);
  write('.gitignore', '*');
  const added = ['a'.repeat(200), 'dé/claude/README', 'dé/claude/settings.json'];
  for (const name of [...added, 'dé/claude/settings-work.json', 'later']) write(name);
  git('add', '-f', ...added);
  if (version === '3') git('add', '-f', '--intent-to-add', 'later');
  git('update-index', '--index-version', version);
  expect(found('.')).toEqual(['user dé/claude/settings.json json']);
});

test('a file is linted once, under its real name, and loops end', () => {
  git('init');
  write('claude/settings.json');
  write('shared/team.json');
  link('home/.claude', '../claude');
  link('claude/claude', '..');
  for (const project of ['a', 'b']) link(`${project}/.claude/settings.json`, '../../shared/team.json');
  expect(found('.')).toEqual(['user claude/settings.json json', 'project shared/team.json json']);
});

test('a link out of the repository is followed only when it is named', () => {
  git('init');
  write('../outside/settings.json');
  link('claude/settings.json', '../../outside/settings.json');
  link('.claude', '../outside');
  expect(found('.')).toEqual(['user claude/settings.json skipped']);
  expect(found('claude/settings.json')).toEqual(['user claude/settings.json json']);
});

test.each<[string, (file: string) => unknown]>([
  ['a folder', (file) => fs.mkdirSync(file)],
  ['a FIFO', (file) => execFileSync('mkfifo', [file])],
  ['a device', (file) => fs.symlinkSync('/dev/zero', file)],
  ['a dangling link', (file) => fs.symlinkSync('nowhere', file)],
  ['a link to itself', (file) => fs.symlinkSync(file, file)],
])("%s in a settings file's place is unreadable", (_, create) => {
  create(at('.claude/settings.json'));
  for (const given of ['.', '.claude', '.claude/settings.json']) {
    expect(found(given)).toEqual(['project .claude/settings.json unreadable']);
  }
});

test('a folder of repositories gives each its own root', () => {
  for (const name of ['claude', 'other']) {
    git('init', name);
    write(`${name}/.claude/settings.json`);
  }
  expect(found('.')).toEqual(['project claude/.claude/settings.json json', 'project other/.claude/settings.json json']);
});
