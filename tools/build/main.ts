// Builds dist/. It prints nothing when it succeeds. `--no-types` leaves out the declarations, which take longest.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'esbuild';
import { writeCliBundles } from './cli.ts';
import './generate.ts';
import { thirdPartyNotices } from './notices.ts';
import { COMMON, LSP, root } from './options.ts';

fs.rmSync(`${root}/dist`, { recursive: true, force: true });
const library = await build({
  ...COMMON,
  entryPoints: { index: 'src/index.ts', eslint: 'src/adapters/eslint/index.ts' },
  outdir: 'dist',
  format: 'esm',
  splitting: true,
  external: ['eslint', '@eslint/json'],
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
});
const cli = await writeCliBundles(`${root}/dist`);
const lsp = await build({ ...COMMON, ...LSP, outfile: 'dist/lsp.cjs' });
const bundles = [library.metafile, ...cli, lsp.metafile];
fs.writeFileSync(`${root}/dist/THIRD-PARTY-NOTICES.txt`, thirdPartyNotices(root, bundles));

// Imported late, because it may need src/generated.
const { writeCodeCaches } = await import('./warm-up.ts');
writeCodeCaches(`${root}/dist`);
if (!process.argv.includes('--no-types')) {
  const tsc = `${root}/node_modules/@typescript/native/bin/tsc`;
  execFileSync(process.execPath, [tsc, '--project', 'tools/build/tsconfig.types.json'], {
    cwd: root,
    stdio: 'inherit',
  });
}
// Last, because tools/setup.mjs treats it as the sign of a whole build.
await build({ ...COMMON, entryPoints: ['src/adapters/cli/bin.ts'], outfile: 'dist/bin.cjs', format: 'cjs' });
