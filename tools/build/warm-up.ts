// V8's code cache holds only the functions that have run, so the build runs the usual commands before it takes one.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { loadBundle } from '../../src/cli/bundle.ts';
import type { Machine } from '../cases/case.ts';
import { hostOf } from '../cases/memory-host.ts';
import { memoryTerminal } from '../cases/memory-terminal.ts';

const SETTINGS = {
  model: 'opus',
  autoCompactWindow: 400000,
  env: { DISABLE_TELEMETRY: '1', API_TOKEN: 'x' },
  statusLine: { type: 'command', command: 'status.sh' },
  permissions: {
    defaultMode: 'plan',
    allow: ['Bash(git status:*)', 'Bash(npm run *)', 'Read(./src/**)', 'WebFetch(domain:example.com)', 'mcp__a__b'],
    deny: ['Read(./.env)', 'Edit(//etc/**)', 'Bash(rm -rf *)'],
  },
  hooks: { PreToolUse: [{ matcher: 'Edit|Write', hooks: [{ type: 'command', command: 'check.sh', timeout: 30 }] }] },
};

const MACHINE: Machine = {
  git: true,
  files: {
    user: SETTINGS,
    project: { ...SETTINGS, autoCompactWindow: 50000, verbose: true, modle: 'opus' },
    local: SETTINGS,
    managed: SETTINGS,
    global: { theme: 'dark', projects: {} },
    'project/CLAUDE.md': '# Notes\n',
    'project/.gitignore': 'node_modules\n',
    'project/.cclintrc.yaml': 'rules:\n  compaction-disabled: off\n',
    'project/claude/.cclintrc.json': { ignore: ['old/'] },
    'project/claude/.claude/settings.json': SETTINGS,
    'project/zsh/.zshrc':
      'export DISABLE_AUTOUPDATER=1 PATH="$HOME/bin:$PATH"\nalias c=\'claude\'\nf() { echo "$(date)"; }\n',
  },
};

const COMMANDS = ['', '.', 'claude', '--format json', 'show', 'explain compaction', 'explain model', 'explain /config'];

export function writeCodeCache(bundle: string, cache: string): void {
  const { cli, script } = loadBundle(bundle, createRequire(bundle));
  for (const command of COMMANDS) {
    const terminal = memoryTerminal(hostOf(MACHINE));
    const status = cli.run(command ? command.split(' ') : [], terminal);
    if (status > 1) throw new Error(`cclint ${command} failed: ${terminal.stderr}`);
  }
  fs.writeFileSync(cache, script.createCachedData());
}
