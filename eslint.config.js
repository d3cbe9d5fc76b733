import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const BASE = ['model', 'text'];
const CORE = [...BASE, 'facts'];

/** Which folders of src/ each part may import. `rules` is the top-level folder. */
const MAY_IMPORT = {
  'src/model': [],
  'src/text': ['model'],
  'src/facts': [...BASE, 'generated'],
  'src/shell': CORE,
  'src/validate': CORE,
  'src/resolve': [...CORE, 'validate'],
  'src/load': [...CORE, 'resolve'],
  'src/config': [...BASE, 'generated', 'load'],
  'src/discover': [...CORE, 'load', 'shell', 'config'],
  'src/redact': CORE,
  'src/present': [...BASE, 'redact'],
  'src/engine': [...BASE, 'present'],
  'src/explain': [...CORE, 'resolve'],
  'src/show': [...CORE, 'resolve', 'explain'],
  'src/fix': [...BASE, 'load', 'redact'],
  'src/report': [...BASE, 'config'],
  'src/node': [...BASE, 'config', 'load'],
  'src/api': [
    ...CORE,
    'rules',
    'load',
    'discover',
    'config',
    'resolve',
    'present',
    'engine',
    'explain',
    'show',
    'fix',
    'node',
  ],
  'src/cli': [...BASE, 'rules', 'api', 'config', 'discover', 'load', 'redact', 'report', 'node'],
  'src/eslint': [...BASE, 'rules', 'api', 'config', 'load', 'node'],
  rules: [...CORE, 'resolve', 'shell'],
};
const PARTS = [...Object.keys(MAY_IMPORT).map((part) => part.replace('src/', '')), 'generated', 'tools', 'test'];

function importDirections([part, allowed]) {
  const barred = PARTS.filter((name) => !allowed.includes(name) && !`/${part}`.endsWith(`/${name}`));
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${barred.join('|')})/`, message: `${part} may import only: ${allowed.join(', ')}.` },
    {
      regex: '^(node:)?(child_process|net|https?|dgram|dns|tls)$',
      message: 'cclint runs nothing and uses no network.',
    },
  ];
  if (!['src/node', 'src/cli'].includes(part))
    patterns.push({ regex: '^(node:)?(fs|os|process)(/|$)', message: 'Read the machine through a Host.' });
  if (part !== 'src/facts') patterns.push({ regex: '/schemas/', message: 'Ask src/facts.' });
  if (part !== 'src/eslint') patterns.push({ regex: '^@?eslint(/|$)', message: 'Only the plugin loads ESLint.' });
  return { files: [`${part}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'src/generated']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', URL: 'readonly' } } },
  {
    files: ['{src,rules,tools}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  Object.entries(MAY_IMPORT).map(importDirections),
);
