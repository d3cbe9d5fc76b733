import type { Plugin } from 'esbuild';

/** Packages that are slow to load and that most runs never call, with the exports that the source uses. */
const LATE: Record<string, string[]> = {
  cosmiconfig: ['defaultLoadersSync'],
  ignore: ['default'],
  picocolors: ['default'],
  'string-width': ['default'],
};

function standIn(name: string): string {
  const exports = (LATE[name] ?? []).map(
    (member, index) => `
      const load${index} = () => { const all = require('${name}'); return all.${member} ?? all; };
      const late${index} = new Proxy(() => {}, { get: (_, key) => load${index}()[key], apply: (_, self, args) => load${index}()(...args) });
      export { late${index} as ${member} };`,
  );
  return exports.join('');
}

/** Lets the source import these packages plainly, while the bundle runs each only on first use. */
export const lateLoading: Plugin = {
  name: 'late-loading',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(?:${Object.keys(LATE).join('|')})$`) }, ({ path, kind, resolveDir }) =>
      kind === 'import-statement' ? { path, namespace: 'late', pluginData: resolveDir } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'late' }, ({ path, pluginData }) => ({
      contents: standIn(path),
      resolveDir: pluginData as string,
    }));
  },
};
