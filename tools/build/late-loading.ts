import path from 'node:path';
import type { Plugin } from 'esbuild';

/** Packages that are slow to load and that most runs never call, with the exports that the source uses. */
export const LATE_PACKAGES: Record<string, string[]> = {
  cosmiconfig: ['defaultLoadersSync'],
  ignore: ['default'],
  'jsonc-parser': ['createScanner', 'parse', 'printParseErrorCode', 'visit'],
  picocolors: ['default'],
  'string-width': ['default'],
};

/** The same for the doors to those parts of the source that only some commands need. */
export const LATE_MODULES: Record<string, string[]> = {
  'src/api/explain.ts': ['explain'],
  'src/api/fix.ts': ['fix'],
  'src/api/lint.ts': ['lint'],
  'src/api/rules.ts': ['allRules'],
  'src/api/show.ts': ['show'],
  'src/cli/lint.ts': ['runLint'],
  'src/config/validate.ts': ['validateConfig'],
  'src/discover/index.ts': ['discover', 'looksLikeDotfiles'],
  'src/report/explanation/index.ts': ['renderExplanation'],
  'src/report/github.ts': ['renderAnnotations'],
  'src/report/overview.ts': ['renderOverview'],
  'src/report/sarif.ts': ['renderSarif'],
  'src/resolve/rows/index.ts': ['resolveRows'],
};

function standIn(specifier: string, members: readonly string[]): string {
  const exports = members.map(
    (member, index) => `
      const load${index} = () => { const all = require(${JSON.stringify(specifier)}); return all.${member} ?? all; };
      const late${index} = new Proxy(() => {}, { get: (_, key) => load${index}()[key], apply: (_, self, args) => load${index}()(...args) });
      export { late${index} as ${member} };`,
  );
  return exports.join('');
}

/** Lets the source import these plainly, while the bundle runs each only on first use. */
export function lateLoading(root: string, late: Record<string, string[]>): Plugin {
  return {
    name: 'late-loading',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path: specifier, kind, resolveDir }) => {
        const inProject = path.relative(root, path.resolve(resolveDir, specifier)).replaceAll(path.sep, '/');
        const name = specifier.startsWith('.') ? inProject : specifier;
        return kind === 'import-statement' && Object.hasOwn(late, name) ? { path: name, namespace: 'late' } : undefined;
      });
      build.onLoad({ filter: /./, namespace: 'late' }, ({ path: name }) => ({
        contents: standIn(name.startsWith('src/') ? `./${name}` : name, late[name] ?? []),
        resolveDir: root,
      }));
    },
  };
}
