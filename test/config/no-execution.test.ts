// The four ways in which cosmiconfig runs a checkout's scripts. One is asynchronous, so each gets a whole process.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { SETTINGS, WITH_ERROR } from '../support/dotfiles.ts';
import { scratchFolder } from '../support/scratch.ts';
import { CHECKOUT, Shell } from '../support/shell.ts';

const scratch = scratchFolder();
const SCRIPT = "require('node:fs').writeFileSync('marker', ''); module.exports = {};";
const urlOf = (file: string) => JSON.stringify(pathToFileURL(path.join(CHECKOUT, file)));
const hasRun = ({ folder }: Shell) => fs.existsSync(path.join(folder, 'marker'));

const ROUTES: [name: string, files: Record<string, string>, status: number, says: string][] = [
  ['a script as the config', { '.cclintrc.js': SCRIPT }, 2, 'is never run'],
  ['$import in the config', { '.cclintrc.json': '{ "$import": "./a.cjs" }', 'a.cjs': SCRIPT }, 2, '$import'],
  ["a script as cosmiconfig's own config", { '.config/config.js': SCRIPT, '.cclintrc': '{}' }, 1, 'window-ignored'],
  [
    "$import in cosmiconfig's own config",
    { 'package.json': '{ "cosmiconfig": { "$import": "./a.cjs" }, "cclint": {} }', 'a.cjs': SCRIPT },
    1,
    'window-ignored',
  ],
];

describe.each(ROUTES)('%s', (_, files, status, says) => {
  const checkout = () => Shell.repository(scratch, { ...WITH_ERROR, ...files });
  const evaluate = (shell: Shell, code: string) => shell.attempt(process.execPath, '--input-type=module', '-e', code);

  test('is run by cosmiconfig as it comes', () => {
    const shell = checkout();
    const from = urlOf('node_modules/cosmiconfig/dist/index.js');
    evaluate(shell, `import { cosmiconfigSync } from ${from}; try { cosmiconfigSync('cclint').search(); } catch {}`);
    expect(hasRun(shell)).toBe(true);
  });

  test('is not run by any command', () => {
    const shell = checkout();
    expect(shell.cclint('.')).toMatchObject({ status, output: expect.stringContaining(says) });
    for (const args of [[], ['show', SETTINGS], ['explain', 'compaction', SETTINGS]])
      expect(shell.cclint(...args).status).toBe(status === 2 ? 2 : 0);
    expect(hasRun(shell)).toBe(false);
  });

  test('is not run by the library', () => {
    const shell = checkout();
    const { output } = evaluate(
      shell,
      `import { findConfig, lint, nodeHost } from ${urlOf('dist/index.js')};
       console.log(lint(nodeHost(), { paths: ['.'], config: findConfig(nodeHost()) }).findings[0].rule);`,
    );
    expect(output).toContain(says);
    expect(hasRun(shell)).toBe(false);
  });
});

test.each(['a.js', 'a.cjs', 'a.mjs', 'a.ts'])('--config %s is refused, not run', (name) => {
  const shell = Shell.repository(scratch, { ...WITH_ERROR, [name]: SCRIPT });
  expect(shell.cclint('.', '--config', name)).toMatchObject({
    status: 2,
    output: expect.stringContaining('never run'),
  });
  expect(hasRun(shell)).toBe(false);
});
