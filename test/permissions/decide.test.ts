import { describe, expect, test } from 'vitest';
import { oneHook } from '../../rules/hooks/helpers.ts';
import { explain, resolve } from '../../src/index.ts';
import { parseCall } from '../../src/resolve/permissions/call-text.ts';
import { hostOf } from '../../tools/cases/memory-host.ts';
import { runCase } from '../../tools/cases/run.ts';

const withRules = (permissions, more = {}) => ({ files: { user: { permissions, ...more } } });
const decide = (setup, call, options = {}) =>
  resolve(hostOf(setup), { permissionMode: 'default', ...options }).decide(parseCall(call));

describe('the starting mode', () => {
  const modeIn = (files, options = {}) => resolve(hostOf({ files }), options).permissions.mode;

  test('is auto in the terminal, and default with -p or on an old release', () => {
    expect(modeIn({}).name).toBe('auto');
    expect(modeIn({}, { print: true }).name).toBe('default');
    expect(modeIn({}, { claudeVersion: '2.1.212' }).name).toBe('default');
  });

  test('comes from the flag before the setting, unless it is disabled', () => {
    const user = { permissions: { defaultMode: 'plan', disableBypassPermissionsMode: 'disable' } };
    expect(modeIn({ user }, { permissionMode: 'manual' }).name).toBe('default');
    expect(modeIn({ user }, { permissionMode: 'bypassPermissions' })).toMatchObject({
      name: 'plan',
      disabled: { name: 'bypassPermissions' },
    });
  });

  test('is compared with default mode', () => {
    const verdict = decide({}, 'Bash(cargo test)', { permissionMode: undefined });
    expect(verdict).toMatchObject({ decision: 'classifier', defaultDecision: 'ask' });
  });
});

test('bypassPermissions skips questions, but not deny and ask rules', () => {
  const setup = withRules({ ask: ['Bash(git push *)'], deny: ['Read(.env)'] });
  const calls = ['Bash(make $A)', 'Write(.git/a)', 'Bash(git push)', 'Bash(rm -rf ~)', 'Read(.env)'];
  const decisions = calls.map((call) => decide(setup, call, { permissionMode: 'bypassPermissions' }).decision);
  expect(decisions).toEqual(['allow', 'allow', 'ask', 'ask', 'deny']);
});

test('a read-only command that asks because of its arguments says so', () => {
  expect(decide({}, 'Bash(git diff -w)').reason).toMatch(/with these arguments/);
  expect(decide({}, 'Bash(git push -w)').reason).toBe('no rule matches');
});

test.each([
  ['the sandbox', withRules({}, { sandbox: { enabled: true, autoAllowBashIfSandboxed: true } }), 'Bash(make)'],
  ['PowerShell', withRules({ deny: ['PowerShell(Remove-Item *)'] }), 'PowerShell(Remove-Item a)'],
  ['a command that is not given', withRules({ deny: ['Bash(rm *)'] }), 'Bash'],
])('%s makes the verdict unknown', (_, setup, call) => {
  expect(decide(setup, call)).toMatchObject({ decision: 'unknown', rule: undefined });
});

test('a deny rule holds at either end of a link, and an allow rule needs both', () => {
  const host = hostOf(withRules({ deny: ['Read(~/.ssh/**)'], allow: ['Edit(./out/**)'] }));
  const links = { '/home/u/project/key': '/home/u/.ssh/id', '/home/u/project/out': '/extra' };
  const { decide } = resolve({ ...host, realPath: (path) => links[path] ?? host.realPath(path) }, { print: true });
  expect(decide(parseCall('Read(key)')).rule.text).toBe('Read(~/.ssh/**)');
  expect(decide(parseCall('Write(out/a)')).decision).toBe('ask');
});

test('an MCP tool is matched by its server, by a wildcard and by a parameter', () => {
  const setup = withRules({ allow: ['mcp__git'], ask: ['mcp__*__push'], deny: ['mcp__git__merge(branch:main*)'] });
  const merge = (branch) => JSON.stringify({ tool_name: 'mcp__git__merge', tool_input: { branch } });
  const calls = [merge('topic'), merge('MAIN'), 'mcp__git__push', 'mcp__github__log'];
  expect(calls.map((call) => decide(setup, call).decision)).toEqual(['allow', 'deny', 'ask', 'ask']);
});

test.each([
  [{ allow: ['Bash(npm run test:*)'] }, 'Bash(npm run test:unit)', 'a space or the end'],
  [{ allow: ['Bash(npm test)'] }, 'Bash(npm test -- a)', 'no wildcard'],
  [{ allow: ['Bash(make *)'] }, 'Bash(DEBUG=1 make)', 'does not see past'],
  [{ deny: ['Bash(git push *)'] }, 'Bash(git -C . push)', 'starts with exactly'],
  [{ deny: ['Bash(rm -rf *)'] }, 'Bash(rm -fr a)', 'starts with exactly'],
  [{ deny: ['Write(./a)'] }, 'Write(a)', 'only checked against Edit rules'],
  [{ allow: ['Edit'] }, 'Write(a)', 'only the tool of that name'],
  [{ allow: ['Edit(src/**)'] }, 'Edit(a/src/b)', 'starts only at the working folder'],
  [{ allow: ['WebFetch(domain:a.com)'] }, 'WebFetch(api.a.com)', 'subdomains'],
  [{ ask: ['Agent(Plan)'] }, 'Agent(Plan)', 'never asks'],
])('%j is a near miss of %s', (permissions, call, reason) => {
  expect(decide(withRules(permissions), call).nearMisses).toMatchObject([{ reason: expect.stringContaining(reason) }]);
});

test('an unrelated rule is no near miss, and a rule of an untrusted folder is one', () => {
  const project = { permissions: { allow: ['Bash(make *)', 'Bash(makeself *)', 'Read(a)', 'WebSearch'] } };
  expect(decide({ files: { project } }, 'Bash(make all)', { print: true }).nearMisses).toMatchObject([
    { rule: { text: 'Bash(make *)' }, reason: 'is not in force: the folder is not trusted' },
  ]);
});

test.each([
  ['Bash(ls && make all > out/log)', { list: 'allow', rules: ['Bash(make all)', 'Edit(./out/log)'] }],
  ['Bash(make $TARGET)', { list: 'allow', rules: ['Bash(make $TARGET)'] }],
  ['Read(~/notes/a.md)', { list: 'allow', rules: ['Read(~/notes/a.md)'] }],
  ['WebFetch(https://a.com/b)', { list: 'allow', rules: ['WebFetch(domain:a.com)'] }],
  ['Bash(git log)', { list: 'deny', rules: ['Bash(git log)'] }],
  ['Bash(make *.o)', undefined],
  ['Write(.git/config)', undefined],
  ['Bash(git push)', undefined],
])('the rule that changes %s is %j', (call, suggestion) => {
  expect(decide(withRules({ ask: ['Bash(git push *)'] }), call).suggestion).toEqual(suggestion);
});

describe('hooks', () => {
  const hook = oneHook('PreToolUse', { matcher: 'Bash' }).files.project;

  test('a disableAllHooks of the user leaves managed hooks on', () => {
    const { hooks } = decide({ files: { user: { ...hook, disableAllHooks: true }, managed: hook } }, 'Bash(ls)');
    expect(hooks).toMatchObject([{ runs: false, reason: 'disableAllHooks is on' }, { runs: true }]);
  });

  test('a matcher that backtracks without end cannot hang cclint', () => {
    const { hooks } = decide(oneHook('PreToolUse', { matcher: '^(\\w+)+!$' }), `mcp__a__${'a'.repeat(60)}`);
    expect(hooks).toMatchObject([{ runs: undefined }]);
  });
});

describe('explain CALL', () => {
  test('gives the rule, its place and the hooks in JSON', () => {
    const project = { permissions: { deny: ['Read(./.env)'] }, ...oneHook('PreToolUse', {}).files.project };
    const file = '/home/u/project/.claude/settings.json';
    expect(explain(hostOf({ files: { project } }), 'Bash(cat .env)')).toMatchObject({
      decision: 'deny',
      rule: { text: 'Read(./.env)', file, line: 4 },
      parts: { items: [{ text: 'cat .env', file: { text: '.env', writes: false } }] },
      hooks: [{ event: 'PreToolUse', command: 'make check', file, line: 11 }],
    });
  });

  test.each(['text', 'json'])('prints no password as %s', (format) => {
    const setup = withRules({ ask: ['Bash(mysql -pFakePw123 *)'], allow: ['Bash(sshpass -p FakePw123 ssh a)'] });
    const call = 'Bash(mysql -pFakePw123 shop; sshpass -p FakePw123 ssh a b)';
    const { stdout } = runCase(setup, ['explain', call, '--format', format]);
    expect(stdout).toContain('mysql');
    expect(stdout).not.toContain('FakePw123');
  });

  test.each([
    [['Bash(ls'], 'must look like Tool(subject)'],
    [['bash(ls)'], 'did you mean Bash?'],
    [['{"tool_name": 1}'], 'a call in JSON must look like'],
    [['Bash(ls)', '--permission-mode', 'yolo'], '--permission-mode must be'],
    [[`Bash(${'a'.repeat(100_001)})`], 'up to 100,000 characters'],
  ])('refuses bad input %#', (args, message) => {
    expect(runCase({}, ['explain', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test.each([
    '$('.repeat(4000),
    '('.repeat(4000),
    'a;'.repeat(2000),
    'sudo '.repeat(1900),
    `cat ${'a/'.repeat(20_000)}`,
    `cat ${'a/'.repeat(2000)}`,
  ])('answers for an extreme command %#', (command) =>
    expect(runCase(withRules({ deny: ['Read(.env)'] }), ['explain', `Bash(${command})`]).status).toBe(0),
  );
});
