// The machine that the build runs the usual commands on. It has what most real ones have.
import type { Machine } from '../cases/case.ts';

const SETTINGS = {
  model: 'opus',
  autoCompactWindow: 400000,
  cleanupPeriodDays: 30,
  enabledPlugins: { 'review@mine': true },
  env: { DISABLE_TELEMETRY: '1', API_TIMEOUT_MS: '600000', API_TOKEN: 'x', PROJECT_NAME: 'demo' },
  statusLine: { type: 'command', command: 'status.sh' },
  permissions: {
    defaultMode: 'plan',
    allow: [
      'Bash(git status:*)',
      'Bash(npm run *)',
      'Read(./src/**)',
      'Edit(~/a/*.md)',
      'WebFetch(domain:example.com)',
      'mcp__a__b',
    ],
    deny: ['Read(./.env)', 'Edit(//etc/**)', 'Bash(rm -rf *)', 'Bash(git push --force)'],
    ask: ['Bash(npm run deploy)', 'WebFetch(domain:*.example.org)'],
  },
  hooks: {
    PreToolUse: [
      { matcher: 'Edit|Write', hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/check.sh', timeout: 30 }] },
    ],
  },
};

const ZSHRC =
  'export DISABLE_AUTOUPDATER=1 PATH="$HOME/bin:$PATH"\nalias c=\'claude\'\nf() { echo "$(date)"; }\nsource ~/.aliases\n';

export const MACHINE: Machine = {
  git: true,
  files: {
    user: SETTINGS,
    project: { ...SETTINGS, autoCompactWindow: 50000, verbose: true, modle: 'opus' },
    local: SETTINGS,
    managed: SETTINGS,
    global: { theme: 'dark', projects: {} },
    'project/CLAUDE.md': '# Notes\n\n<!-- A note -->\n- See @README.md, **first**, then `make` or [this](a).\n',
    'project/.cclintrc.yaml':
      'ignore:\n  - old/\nexpect:\n  deny: [Read(.env), Bash(cd src && rm -rf a)]\n  allow: [Bash(CI=1 npm run a | head), Bash(git status), Edit(src/a.ts)]\n',
    'project/check.sh': '#!/bin/sh\nfile=$(jq -r .tool_input.file_path)\nexit 2\n',
    'project/.github/workflows/claude.yml':
      'on: [push]\njobs:\n  a:\n    steps:\n      - uses: anthropics/claude-code-action@v1 # A note\n        with:\n          prompt: |\n            Review\n',
    'project/.claude/agents/review.md': '---\nname: review\ndescription: "Reviews"\ntools: Read\nmodel: opus\n---\n',
    'project/.claude/rules/types.md': '---\npaths:\n  - "*.ts"\n---\n',
    'project/.claude/skills/ship/SKILL.md':
      '---\ndescription: >\n  Ships\nallowed-tools: [Read, Bash(ls *)]\nmetadata:\n  by: a\n    b\n---\n',
    'project/.gitignore': 'node_modules\n*.swp\n',
    'project/install.sh': 'ln -s "$PWD/claude/.claude" ~/.claude\n',
    'project/home/.claude/settings.json': { model: 'claude-opus-4-8' },
    'project/editor/settings.json': '{}',
    'project/editor/keys.json': '{}',
    'project/zsh/aliases.zsh': 'alias g=git\n',
    'project/claude/.claude/settings.json': SETTINGS,
    'project/zsh/.zshrc': ZSHRC,
    'home/.zshrc': ZSHRC,
  },
};
