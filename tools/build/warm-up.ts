// V8's code cache holds only the functions that have run, so the build runs the usual commands before it saves the cache.
import fs from 'node:fs';
import v8 from 'node:v8';
import { type Bundles, bundlesIn, cacheHeader } from '../../src/adapters/cli/bundle.ts';
import type * as Cli from '../../src/adapters/cli/index.ts';
import { guessRunKind, type RunKind } from '../../src/adapters/cli/run-kind.ts';
import type { Terminal } from '../../src/types/terminal.ts';
import { hostOf } from '../cases/memory-host.ts';
import { memoryTerminal } from '../cases/memory-terminal.ts';
import { MACHINE } from './warm-up-machine.ts';

interface Run {
  args: string[];
  input?: object;
}

const CALLS = [
  'Bash(make "$A" && git push > a)',
  'Bash(make && git push --force | head)',
  'Bash(npm run test)',
  'Read(.env)',
];
const afterEdit = (file_path: string): object => ({
  hook_event_name: 'PostToolUse',
  tool_name: 'Edit',
  tool_input: { file_path },
});
const HOOK_INPUTS = [{ hook_event_name: 'SessionStart' }, afterEdit('.claude/settings.json'), afterEdit('install.sh')];

const RUNS: Run[] = [
  ...[[], ['--format=json'], ['--format=text', '.'], ['show']].map((args) => ({ args })),
  ...['compaction', 'model', '/config', ...CALLS].map((topic) => ({ args: ['explain', topic] })),
  ...HOOK_INPUTS.map((input) => ({ args: ['hook'], input })),
];

/** The commands run on a machine in memory, so the way to the real one is taken by itself, on the build's own folder. */
function touchFileSystem({ host, print }: Terminal, folder: string): void {
  host.list(folder);
  host.stat(folder);
  host.realPath(folder);
  host.readFile(`${folder}/cli.bundle`, Infinity);
  print('');
}

function warmUp(folder: string, kind: RunKind, runs: readonly Run[]): Bundles['loaded'] {
  const { load, loaded } = bundlesIn(folder, kind);
  const cli = load('cli') as typeof Cli;
  for (const { args, input } of runs) {
    const terminal = memoryTerminal(hostOf(MACHINE), JSON.stringify(input));
    if (cli.run(args, terminal) > 1) throw new Error(`cclint ${args.join(' ')} failed: ${terminal.stderr}`);
  }
  touchFileSystem(cli.nodeTerminal(), folder);
  return loaded;
}

export function writeCodeCaches(folder: string): void {
  // A cache also says which functions got hot, and V8 would compile all of those to machine code at each start.
  v8.setFlagsFromString('--no-baseline-batch-compilation --no-sparkplug --no-maglev');
  const kinds = Map.groupBy(RUNS, ({ args }) => guessRunKind(args));
  const loaded = new Map([...kinds].flatMap(([kind, runs]) => [...warmUp(folder, kind, runs)]));
  // A cache fits only the flags that it was saved under.
  v8.setFlagsFromString('--baseline-batch-compilation --sparkplug --maglev');
  for (const [file, { source, script }] of loaded)
    fs.writeFileSync(file, Buffer.concat([Buffer.from(cacheHeader(source)), script.createCachedData()]));
}
