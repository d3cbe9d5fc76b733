// Builds dist/. It prints nothing when it succeeds. `--no-types` leaves out the declarations, which take longest.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { dataOnlyCosmiconfig } from './data-only-cosmiconfig.ts';
import './generate.ts';
import { lateLoading } from './late-loading.ts';
import { writeCodeCache } from './warm-up.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

const COMMON: BuildOptions = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  logLevel: 'error',
  plugins: [lateLoading, dataOnlyCosmiconfig],
};

fs.rmSync(`${root}/dist`, { recursive: true, force: true });
await build({
  ...COMMON,
  entryPoints: { index: 'src/index.ts', eslint: 'src/eslint/index.ts' },
  outdir: 'dist',
  format: 'esm',
  splitting: true,
  external: ['eslint', '@eslint/json'],
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
});
await build({
  ...COMMON,
  entryPoints: ['src/cli/index.ts'],
  outfile: 'dist/cli.bundle',
  format: 'cjs',
  minify: true,
  banner: { js: "(function (module, require) { 'use strict';" },
  footer: { js: '})' },
});
writeCodeCache(`${root}/dist/cli.bundle`, `${root}/dist/cli.cache`);
if (!process.argv.includes('--no-types')) {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  execFileSync(process.execPath, [tsc, '--project', 'tools/build/tsconfig.types.json'], {
    cwd: root,
    stdio: 'inherit',
  });
}
// Last, because tools/setup.mjs takes it for the sign of a whole build.
await build({ ...COMMON, entryPoints: ['src/cli/bin.ts'], outfile: 'dist/bin.cjs', format: 'cjs' });
