#!/usr/bin/env node
import { bundlesIn } from './bundle.ts';
import type * as Cli from './index.ts';
import { guessRunKind } from './run-kind.ts';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- the language server's own bundle
if (process.argv[2] === 'lsp') require('./lsp.cjs');
else {
  const args = process.argv.slice(2);
  const cli = bundlesIn(__dirname, guessRunKind(args)).load('cli') as typeof Cli;
  cli.exit(cli.run(args, cli.nodeTerminal()));
}
