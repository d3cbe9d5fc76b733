import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { guessRunKind } from '../src/adapters/cli/run-kind.ts';
import { scratchFolder } from './support/scratch.ts';
import { CHECKOUT, Shell } from './support/shell.ts';

const scratch = scratchFolder();

/** Runs a copy of the build, after `change` has had each file's text. It also reports whether V8 was given a cache. */
function runChanged(name, change) {
  const shell = Shell.below(scratch, {
    'spy.cjs': `const vm = require('node:vm'); const { Script } = vm;
      vm.Script = class extends Script {
        constructor(text, options) { super(text, options); console.log(this.cachedDataRejected === false); }
      };`,
  });
  for (const file of ['bin.cjs', 'cli.bundle', 'cli.machine.cache']) {
    const text = fs.readFileSync(path.join(CHECKOUT, 'dist', file), 'latin1');
    const changed = file === name ? change(text) : text;
    if (changed !== undefined) fs.writeFileSync(path.join(shell.folder, file), changed, 'latin1');
  }
  return shell.run(process.execPath, '--require', './spy.cjs', 'bin.cjs', '--version');
}

test('the cache of this Node and this bundle is used', () => {
  expect(runChanged()).toBe(`true\n${manifest.version}`);
});

test.each([
  ['is missing', () => undefined],
  ['is empty', () => ''],
  ['is cut short', (text) => text.slice(0, -1000)],
  ['comes from another Node', (text) => text.replace(/^v\d/, 'v0')],
  ['comes from another architecture', (text) => text.replace(process.arch, 'x'.repeat(process.arch.length))],
])('cclint runs without a cache that %s', (_, change) => {
  expect(runChanged('cli.machine.cache', change)).toBe(`false\n${manifest.version}`);
});

test('the cache of another bundle of the same length is not used', () => {
  const other = manifest.version.replace(/\d/g, '9');
  expect(
    runChanged(
      'cli.bundle',
      (text) => text.replaceAll(`"${manifest.version}"`, `"${other}"`).slice(0, -64) + '0'.repeat(64),
    ),
  ).toBe(`false\n${other}`);
});

test.each([
  [[], 'machine'],
  [['--format', 'json', '--quiet'], 'machine'],
  [['.', '--fix'], 'paths'],
  [['diff', 'main'], 'paths'],
  [['--managed-dir', 'show', 'hook'], 'hook'],
  [['show', '.'], 'show'],
  [['explain', '/config'], 'explain'],
  [['explain', 'Bash(ls)'], 'call'],
  [['explain', '{"tool_name": "Bash"}'], 'call'],
])('%j takes the cache "%s", which the build has saved', (args, kind) => {
  expect(guessRunKind(args)).toBe(kind);
  expect(fs.existsSync(path.join(CHECKOUT, `dist/cli.${kind}.cache`))).toBe(true);
});

test('the notices cover the bundled packages, their own dependencies included', () => {
  const notices = fs.readFileSync(path.join(CHECKOUT, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of ['ajv', 'cosmiconfig', 'js-yaml', 'jsonc-parser', 'picocolors'])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^]{0,200}Copyright`, 'm'));
});
