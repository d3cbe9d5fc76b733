import { expect, test } from 'vitest';
import { NEWEST_VERSION } from '../src/facts/releases.ts';
import { lint } from '../src/index.ts';
import { memoryHost } from '../tools/cases/memory-host.ts';

const statuses = (host) => Object.fromEntries(lint(host).files.map(({ path, status }) => [path, status]));

test('macOS has its own managed folder, and preferences that are not inspected', () => {
  const file = '/Library/Application Support/ClaudeCode/managed-settings.json';
  expect(statuses(memoryHost([[file, '{}']], { platform: 'darwin' }))).toMatchObject({
    [file]: 'loaded',
    'the com.anthropic.claudecode preferences': 'skipped',
  });
});

test('Windows has its own folders and registry, and its variables have no letter case', () => {
  const files = ['C:\\Users\\u\\.claude\\settings.json', 'C:\\Program Files\\ClaudeCode\\managed-settings.json'];
  const machine = { platform: 'win32', home: 'C:\\Users\\u', cwd: 'C:\\work', env: { Disable_Telemetry: '0' } };
  const host = memoryHost(
    files.map((file) => [file, '{}']),
    machine,
  );
  expect(statuses(host)).toMatchObject({
    [files[0]]: 'loaded',
    [files[1]]: 'loaded',
    'HKLM\\SOFTWARE\\Policies\\ClaudeCode': 'skipped',
  });
  expect(lint(host).findings.map(({ rule }) => rule)).toEqual(['switch-misread']);
});

const NPM_PACKAGE = '/opt/lib/node_modules/@anthropic-ai/claude-code';

test.each([
  ['the native installer', '/home/u/.local/share/claude/versions/2.1.302', '2.1.302'],
  ['Homebrew', '/opt/homebrew/Caskroom/claude-code/2.1.304/claude', '2.1.304'],
  ['npm', `${NPM_PACKAGE}/bin/claude.exe`, '2.1.288'],
  ['something unknown', '/opt/wrapper', NEWEST_VERSION],
])('the release that %s installed is found without running it', (_, target, version) => {
  const files = [
    ['/opt/bin/claude', ''],
    [`${NPM_PACKAGE}/package.json`, '{"name": "@anthropic-ai/claude-code", "version": "2.1.288"}'],
  ];
  const host = memoryHost(files, {
    env: { PATH: '/bin:/opt/bin' },
    realPath: (path) => (path === '/opt/bin/claude' ? target : path),
  });
  expect(lint(host).claudeVersion).toBe(version);
});
