import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { lint } from '../../src/index.ts';
import { scratchRepository } from './scratch.ts';

const { at, host, write, link, git, found } = scratchRepository();
beforeEach(() => void git('init'));

const TINY_WINDOW = 'export CLAUDE_CODE_AUTO_COMPACT_WINDOW=40000';

function findings(...paths: string[]) {
  return lint(host(), { paths })
    .findings.filter(({ severity }) => severity !== 'info')
    .map(({ rule, file = '', line, column }) => [rule, path.relative(at('.'), file), line, column].join(' ').trim());
}

describe.each<[string, (file: string) => unknown]>([
  ['a folder', (file) => fs.mkdirSync(file)],
  ['a FIFO', (file) => execFileSync('mkfifo', [file])],
  ['a link to a device', (file) => fs.symlinkSync('/dev/zero', file)],
  ['a dangling link', (file) => fs.symlinkSync('nowhere', file)],
  ['a link to itself', (file) => fs.symlinkSync(file, file)],
])('%s', (kind, create) => {
  test("in a settings file's place is unreadable", () => {
    create(at('.claude/settings.json'));
    for (const given of ['.', '.claude', '.claude/settings.json']) {
      expect(findings(given)).toEqual([expect.stringMatching(/^unreadable-file \.claude\/settings\.json/)]);
    }
  });

  test('in the place of any file that helps to tell the layout changes nothing', () => {
    const helpers = ['.gitignore', '.git/index', 'install.sh', 'README.md', '.chezmoiignore', '.stow-local-ignore'];
    for (const name of [...helpers, 'CLAUDE.md', 'home.nix', 'ai/settings.json', 'claude/a.json']) create(at(name));
    write('.claude/settings.json');
    write('dot_claude/settings.json', '{,}');
    expect(found('.')).toEqual(['project .claude/settings.json json', 'user dot_claude/settings.json broken']);
  });

  if (kind === 'a folder') return;
  test('in the place of a start-up file that is named is not checked', () => {
    create(at('.zshrc'));
    expect(findings('.zshrc')).toEqual([expect.stringMatching(/^not-checked \.zshrc/)]);
  });
});

test("a skill's folder that is a link to nothing is listed as not checked, and its neighbours still are checked", () => {
  link('.claude/skills/gone', at('nowhere'));
  write('.claude/skills/flat.md', '---\nname: flat\ndescription: Flat\n---\n');
  const { files } = lint(host(), { paths: ['.'] });
  expect(files).toContainEqual(
    expect.objectContaining({ path: at('.claude/skills/gone') + '/SKILL.md', status: 'skipped' }),
  );
  expect(findings('.')).toEqual([expect.stringMatching(/^definition-misplaced \.claude\/skills\/flat\.md/)]);
});

test('nothing outside the repository is read, whatever points there', () => {
  const outside = ['settings.json', 'CLAUDE.md', 'rc', 'line.sh'];
  for (const name of outside) write(`../outside/${name}`, `{,}\n${TINY_WINDOW}`);
  for (const name of ['.claude', 'home/.claude', 'scripts', 'zsh', 'policy/managed-settings.d']) {
    link(name, at('../outside'));
  }
  for (const name of ['.zshrc', '.envrc', '.gitignore', 'install.sh', 'CLAUDE.md', 'settings.json', 'claude/a.json']) {
    link(name, at('../outside/rc'));
  }
  link('claude/settings.json', at('../outside/settings.json'));
  write('dot_claude/symlink_settings.json.tmpl', '{{ .chezmoi.sourceDir }}/../outside/settings.json');
  write(
    'a/b/.claude/settings.json',
    '{ "statusLine": { "type": "command", "command": "~/.claude/../../../../outside/line.sh" } }',
  );
  write('a/b/.claude/notes');
  link('a/b/CLAUDE.md', at('../outside/CLAUDE.md'));

  const watched = host();
  const spies = [vi.spyOn(watched, 'list'), vi.spyOn(watched, 'readFile')];
  const result = lint(watched, { paths: ['.'] });
  const opened = spies.flatMap((spy) => spy.mock.calls.map(([name]) => watched.realPath(name) ?? name));
  expect(opened).toContain(at('a/b/.claude/settings.json'));
  expect(opened.filter((name) => !name.startsWith(at('.')))).toEqual([]);
  expect(result.findings).toEqual([]);
});

describe('a start-up file', () => {
  test('past the size limit is said to be unchecked', () => {
    write('.zshrc', `${TINY_WINDOW}\n${'#\n'.repeat(1 << 20)}`);
    expect(findings('.')).toEqual([expect.stringMatching(/^not-checked \.zshrc/)]);
  });

  test('of 100,000 lines is read to its end', () => {
    write('.zshrc', `${'alias l="ls -l"\n'.repeat(100_000)}${TINY_WINDOW}`);
    expect(findings('.')).toEqual(['window-clamped .zshrc 100001 40']);
  });

  test('that is binary sets nothing', () => {
    write('.zshrc', Buffer.from(Array.from({ length: 100_000 }, (_, index) => (index * index + (index >> 8)) % 256)));
    expect(findings('.zshrc')).toEqual([]);
  });

  const SCRIPTS = {
    '.bashrc': [`export CLAUDE_CODE_AUTO_COMPACT_WINDOW="40000"`, 40],
    'config.fish': ['set -gx CLAUDE_CODE_AUTO_COMPACT_WINDOW 40000', 41],
    'profile.ps1': ['$env:CLAUDE_CODE_AUTO_COMPACT_WINDOW = 40000', 40],
  } as const;

  test.each<[string, (text: string) => string | Buffer]>([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['Latin-1', (text) => Buffer.from(text, 'latin1')],
  ])('saved with %s keeps its lines and columns', (_, save) => {
    for (const [name, [line, column]] of Object.entries(SCRIPTS)) {
      write(name, save(`${line}\n# déjà\n${line.replace('40000', '50000')}\n`));
      expect(findings(name)).toContain(`window-clamped ${name} 3 ${column}`);
    }
  });
});

test('paths may hold spaces and any script', () => {
  write('.gitignore', '古い もの/\n');
  for (const folder of ['мои файлы', '古い もの']) {
    write(`${folder}/claude/settings.json`, '{ "autoCompactWindow": 5 }');
    write(`${folder}/🐚 shell/.zshrc`, `echo "日本語"; ${TINY_WINDOW}`);
  }
  expect(found('.')).toEqual(['user мои файлы/claude/settings.json json', 'shell мои файлы/🐚 shell/.zshrc shell']);
  expect(findings('мои файлы/🐚 shell')).toEqual(['window-clamped мои файлы/🐚 shell/.zshrc 1 52']);
});

test('folders nested 1,000 deep are walked', () => {
  const name = `${'a/'.repeat(1000)}.claude/settings.json`;
  write('.gitignore', '*.log');
  write(name);
  expect(found('.')).toEqual([`project ${name} json`]);
});

test('a damaged git index counts as empty', () => {
  write('.gitignore', 'old');
  for (const name of ['old/claude/settings.json', 'claude/settings.json']) write(name);
  write('.git/index', Buffer.concat([Buffer.from('DIRC\0\0\0\x04'), Buffer.alloc(500, 0xff)]));
  expect(found('.')).toEqual(['user claude/settings.json json']);
});
