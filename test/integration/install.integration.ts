import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { SETTINGS, WITH_ERROR } from '../support/dotfiles.ts';
import { recipe } from '../support/recipe.ts';
import { CHECKOUT, Shell } from '../support/shell.ts';

const API_USER = `
import { lint, nodeHost, type Finding } from 'cclint';
import cclint from 'cclint/eslint';
import type { Linter } from 'eslint';

const findings: Finding[] = lint(nodeHost(), { paths: ['.'] }).findings;
const preset: Linter.Config = cclint.configs.recommended;
// @ts-expect-error The types are real ones, not any.
findings[0]?.noSuchField;
console.log(findings.map(({ rule }) => rule).join(), preset.name);
`;

describe.each([
  ['the tarball', '9.15.0', () => inject('tarball')],
  ['a git URL', manifest.devDependencies.eslint, () => `git+${pathToFileURL(inject('source').folder)}`],
])('installed from %s, beside ESLint %s', (_, eslint, specifier) => {
  let project: Shell;

  beforeAll(() => {
    project = Shell.below(inject('scratch'), {
      ...WITH_ERROR,
      'package.json': '{ "private": true, "type": "module" }',
      'eslint.config.js': recipe('The preset', 'eslint.md'),
      'use.ts': API_USER,
    });
    const nodeTypes = `@types/node@${manifest.devDependencies['@types/node']}`;
    project.online().run('npm', 'install', '--save-dev', specifier(), `eslint@${eslint}`, nodeTypes);
  });

  test('the CLI', () => {
    expect(project.run('node_modules/.bin/cclint', '--version')).toContain(manifest.version);
    const { status, output } = project.attempt('node_modules/.bin/cclint', '.');
    expect(output).toContain('error[window-ignored]');
    expect(status).toBe(1);
  });

  test.each([
    ['a.json', '{ "rules": { "window-ignored": "off" } }'],
    ['a.yaml', 'rules: { window-ignored: off }'],
  ])('the config %s', (name, text) => {
    expect(project.write({ [name]: text }).attempt('node_modules/.bin/cclint', '.', '--config', name).status).toBe(0);
  });

  test('the API and its types', () => {
    const tsc = path.join(CHECKOUT, 'node_modules/.bin/tsc');
    project.run(tsc, '--strict', '--module', 'nodenext', '--types', 'node', 'use.ts');
    expect(project.run('node', 'use.js')).toBe('window-ignored cclint/recommended');
  });

  test('the plugin', () => {
    const { status, stdout, output } = project.attempt('node_modules/.bin/eslint', '--format', 'json', SETTINGS);
    expect(status, output).toBe(1);
    expect(JSON.parse(stdout)[0].messages).toMatchObject([{ ruleId: 'cclint/window-ignored', line: 2, column: 24 }]);
  });

  test('the schemas, and no sources', () => {
    const file = project.run('node', '-p', 'require.resolve("cclint/schemas/config.schema.json")');
    expect(fs.readdirSync(path.join(file, '../..')).filter((name) => !/^[A-Z]|node_modules/.test(name))).toEqual([
      'dist',
      'package.json',
      'schemas',
    ]);
  });
});

test('publint accepts the tarball', () => {
  const publint = path.join(CHECKOUT, 'node_modules/.bin/publint');
  expect(Shell.below(inject('scratch')).attempt(publint, 'run', inject('tarball'), '--strict')).toMatchObject({
    status: 0,
  });
});
