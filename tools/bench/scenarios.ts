import { fileURLToPath, pathToFileURL } from 'node:url';
import { formatNumber } from '../../src/util/wording.ts';
import { FILE_KINDS, skillsAndAgents } from './file-kinds.ts';
import { commitAndEdit, GIT, type Inputs, type Tree } from './inputs.ts';
import { toPlist } from './plist.ts';

export interface Goal {
  ratio: number;
  /** The scenario that `ratio` is against. Default: `node -e 0`. */
  of?: string;
  megabytes?: number;
}

export interface Scenario {
  name: string;
  /** Written to a home folder. The process starts in its `project`. */
  tree: (inputs: Inputs) => Tree;
  /** For Node, or for the executable. */
  args: string[];
  isStandalone?: boolean;
  /** Standard input. */
  input?: string;
  /** Runs once in `project`, after the tree is written. */
  prepare?: (folder: string) => void;
  /** The tree is written anew for each run. */
  rewrites?: boolean;
  most?: Goal;
}

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const cclint = (...args: string[]): string[] => [`${ROOT}dist/bin.cjs`, '--managed-dir=../managed', ...args];
const built = (name: string): string => JSON.stringify(pathToFileURL(`${ROOT}dist/${name}`));
const ESLINT = [`${ROOT}node_modules/eslint/bin/eslint.js`, '.'];
const API = [
  '--input-type=module',
  '-e',
  `import { lint, nodeHost } from ${built('index.js')}; lint(nodeHost(), { paths: ['.'] });`,
];

const inProject = (tree: Tree): Tree =>
  Object.fromEntries(Object.entries(tree).map(([name, content]) => [`project/${name}`, content]));
export const machine = (inputs: Inputs): Tree => inputs.machine();
const guarded = (inputs: Inputs): Tree => ({ ...machine(inputs), ...inProject(inputs.guardedProject()) });
const dotfiles = (inputs: Inputs): Tree => inProject(inputs.dotfiles(300));
const oneFile = (rules: number) => (inputs: Inputs) => inProject(inputs.project(inputs.settings(rules)));
const onePlist = (rules: number) => (inputs: Inputs) =>
  inProject({ 'com.anthropic.claudecode.plist': toPlist(inputs.settings(rules)) });
const monorepo = (projects: number) => (inputs: Inputs) => inProject(inputs.monorepo(projects));
const faulty = (rules: number) => (inputs: Inputs) => inProject(inputs.project(inputs.faultySettings(rules)));
const plus = (tree: Scenario['tree'], more: Tree) => (inputs: Inputs) => ({ ...tree(inputs), ...inProject(more) });

const ESLINT_CONFIG = {
  'eslint.config.mjs': `import cclint from ${built('eslint.js')};\nexport default [cclint.configs.recommended].flat();\n`,
};
const hook = (input: object): Pick<Scenario, 'args' | 'input'> => ({
  args: cclint('hook'),
  input: JSON.stringify(input),
});
const afterEdit = (file_path: string): ReturnType<typeof hook> =>
  hook({ hook_event_name: 'PostToolUse', tool_name: 'Edit', tool_input: { file_path } });
const DIFF = { prepare: commitAndEdit, args: cclint('diff', 'HEAD') };
const EVERY_RELEASE = '--claude-version=..';
const ORDINARY = { ratio: 2, megabytes: 70 };
const lints = (ratio: number, of = 'lint'): Goal => ({ ratio, of });

const EVERYDAY: Scenario[] = [['lint'], ['show'], ['explain', 'compaction'], ['explain', '/config']].map((words) => ({
  name: words.join(' '),
  tree: machine,
  args: cclint(...words.filter((word) => word !== 'lint')),
  most: ORDINARY,
}));

/** Ten times the input may take at most ten times as long. */
function smallAndLarge(name: string, size: number, tree: (inputs: Inputs, size: number) => Tree): Scenario[] {
  const sized = (amount: number): Scenario => ({
    name: name.replaceAll('#', formatNumber(amount)),
    tree: (inputs) => inProject({ ...GIT, ...tree(inputs, amount) }),
    args: cclint('.'),
  });
  return [sized(size), { ...sized(size * 10), most: lints(10, sized(size).name) }];
}

export const SCENARIOS: Scenario[] = [
  ...EVERYDAY,
  ...EVERYDAY.map(({ name, tree, args }) => ({
    name: `${name}, standalone`,
    tree,
    args: args.slice(1),
    isStandalone: true,
    most: { ratio: 1 },
  })),
  { name: 'one verdict', tree: machine, args: cclint('explain', 'Bash(make && git push)'), most: lints(1) },
  { name: 'one verdict, denied', tree: guarded, args: cclint('explain', 'Bash(rm -rf build)'), most: lints(1) },
  {
    name: 'one verdict, through the Bash parser',
    tree: guarded,
    args: cclint('explain', 'Bash(just test 2>&1 | tail -n "$LINES")'),
    most: lints(1),
  },
  {
    name: 'lint, with 1,000 expectations',
    tree: (inputs) => ({ ...guarded(inputs), ...inProject(inputs.expectations(1000)) }),
    args: cclint(),
    most: lints(2),
  },
  {
    name: 'lint, with 200 skills and agents',
    tree: plus(machine, skillsAndAgents(200)),
    args: cclint(),
    most: lints(1.5),
  },
  { name: 'lint, with 10 findings', tree: faulty(10), args: cclint() },
  { name: 'lint, every release', tree: machine, args: cclint(EVERY_RELEASE), most: { ratio: 4 } },
  { name: 'hook, session start', tree: machine, ...hook({ hook_event_name: 'SessionStart' }), most: ORDINARY },
  { name: 'hook, settings edited', tree: machine, ...afterEdit('.claude/settings.json'), most: ORDINARY },
  { name: 'hook, another file edited', tree: machine, ...afterEdit('package.json'), most: ORDINARY },
  { name: 'dotfiles', tree: dotfiles, args: cclint('.'), most: ORDINARY },
  {
    name: 'dotfiles, with a config file',
    tree: plus(dotfiles, { '.cclintrc.yaml': 'rules:\n  window-too-small: off\nignore:\n  - old/\n' }),
    args: cclint('.'),
    most: { ratio: 2.5 },
  },
  {
    name: 'dotfiles, with 100,000 other files',
    tree: (inputs) => inProject(inputs.dotfiles(100_000)),
    args: cclint('.'),
  },
  { name: 'a plist of 40 rules', tree: onePlist(40), args: cclint('.'), most: { ratio: 2 } },
  { name: 'a plist of 20,000 rules', tree: onePlist(20_000), args: cclint('.') },
  { name: '2,000 rules', tree: oneFile(2000), args: cclint() },
  { name: '20,000 rules', tree: oneFile(20_000), args: cclint(), most: { ratio: 7 } },
  { name: '100 projects', tree: monorepo(100), args: cclint('.') },
  {
    name: '100 projects, every release',
    tree: monorepo(100),
    args: cclint('.', EVERY_RELEASE),
    most: lints(4, '100 projects'),
  },
  { name: '1,000 projects', tree: monorepo(1000), args: cclint('.'), most: { ratio: 22, megabytes: 200 } },
  ...smallAndLarge('# variants and # shell files', 30, (inputs, size) => inputs.variants(size)),
  ...smallAndLarge('# projects and # rules in a root local file', 50, (inputs, size) => ({
    ...inputs.monorepo(size),
    '.claude/settings.local.json': { permissions: { allow: inputs.rules(size) } },
  })),
  ...Object.entries(FILE_KINDS).flatMap(([name, tree]) => smallAndLarge(`# ${name}`, 100, (_, size) => tree(size))),
  { name: 'diff, dotfiles', tree: dotfiles, ...DIFF, most: lints(3, 'dotfiles') },
  { name: 'diff, 100 projects, all changed', tree: monorepo(100), ...DIFF, most: lints(3, '100 projects') },
  { name: 'diff, 1,000 projects, all changed', tree: monorepo(1000), ...DIFF, most: lints(3, '1,000 projects') },
  { name: 'SARIF, 10 findings', tree: faulty(10), args: cclint('.', '--format=sarif') },
  { name: 'SARIF, 5,000 findings', tree: faulty(5000), args: cclint('.', '--format=sarif') },
  { name: '--fix, beside 10 findings', tree: faulty(10), args: cclint('--fix'), rewrites: true },
  { name: '--fix, beside 5,000 findings', tree: faulty(5000), args: cclint('--fix'), rewrites: true },
  { name: 'API, dotfiles', tree: dotfiles, args: API },
  { name: 'API, 1,000 projects', tree: monorepo(1000), args: API },
  { name: 'ESLint by itself', tree: plus(dotfiles, { 'eslint.config.mjs': 'export default [{}];\n' }), args: ESLINT },
  { name: 'ESLint plugin, dotfiles', tree: plus(dotfiles, ESLINT_CONFIG), args: ESLINT },
  {
    name: 'ESLint plugin, 1,000 projects',
    tree: plus(monorepo(1000), ESLINT_CONFIG),
    args: ESLINT,
    most: { ratio: 50 },
  },
];
