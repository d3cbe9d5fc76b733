// The benchmark's inputs. They follow from a seed, so that another seed gives inputs that nothing was tuned to.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { JsonObject } from '../../src/types/json.ts';
import { Dice } from '../differential/dice.ts';

export type Tree = Record<string, string | JsonObject>;

const PROGRAMS = ['git', 'npm', 'cargo', 'make', 'docker', 'kubectl', 'go', 'pytest', 'gh', 'terraform'];
const WORDS = ['status', 'build', 'test', 'lint', 'logs', 'docs', 'src', 'deploy', 'check', 'list', 'cache', 'dist'];

export const GIT: Tree = { '.git/HEAD': 'ref: refs/heads/main\n' };

const HOOK_SCRIPT = '#!/bin/sh\nfile=$(jq -r .tool_input.file_path)\nnpx prettier --write "$file"\n';

export const list = <T>(length: number, item: (at: number) => T): T[] => Array.from({ length }, (_, at) => item(at));

export class Inputs {
  private readonly dice: Dice;
  private serial = 0;

  constructor(seed: number) {
    this.dice = new Dice(String(seed));
  }

  private name(): string {
    return `${this.dice.pick(WORDS)}-${this.serial++}`;
  }

  private rule(): string {
    const [program, name] = [this.dice.pick(PROGRAMS), this.name()];
    return this.dice.pick([
      `Bash(${program} ${name}:*)`,
      `Bash(${program} ${name} *)`,
      `Bash(${program} ${name})`,
      `Read(./${name}/**)`,
      `Edit(~/${name}/*.md)`,
      `WebFetch(domain:${name}.example.com)`,
      `mcp__${program}__${name}`,
    ]);
  }

  rules(amount: number): string[] {
    return list(amount, () => this.rule());
  }

  settings(rules: number): JsonObject {
    const share = (part: number): string[] => this.rules(rules * part);
    const command = '"$CLAUDE_PROJECT_DIR"/format.sh';
    return {
      model: 'opus',
      autoCompactWindow: 400000,
      cleanupPeriodDays: 60,
      env: { BASH_DEFAULT_TIMEOUT_MS: '300000', PROJECT_NAME: this.name() },
      permissions: { allow: share(0.7), ask: share(0.1), deny: share(0.2) },
      hooks: { PostToolUse: [{ matcher: 'Edit|Write', hooks: [{ type: 'command', command }] }] },
    };
  }

  /** With dead rules, and one value that `--fix` repairs. */
  faultySettings(faults: number): JsonObject {
    const deny = Array.from({ length: faults - 1 }, () =>
      this.dice.pick([`Write(./${this.name()})`, `Read($HOME/${this.name()})`, `bash(${this.name()})`]),
    );
    return { ...this.settings(0), autoCompactWindow: '500k', permissions: { deny } };
  }

  /** A project with these settings, and the script that their hook runs. */
  project(settings: JsonObject, folder = ''): Tree {
    return {
      [`${folder}.claude/settings.json`]: settings,
      [`${folder}package.json`]: { name: this.name(), version: '1.0.0' },
      [`${folder}format.sh`]: HOOK_SCRIPT,
    };
  }

  /** It sets nothing of Claude Code's. */
  private shellFile(lines: number): string {
    const line = (): string =>
      this.dice.pick([`alias ${this.name()}='git log'`, `export DIR_${this.serial++}="$HOME/bin"`, '# note']);
    return `${list(lines, line).join('\n')}\n`;
  }

  /** A home folder, with a project and a managed folder in it. */
  machine(): Tree {
    return {
      '.claude/settings.json': this.settings(40),
      '.zshrc': `source $ZSH/oh-my-zsh.sh\n${this.shellFile(250)}`,
      ...this.project(this.settings(40), 'project/'),
      'project/.claude/settings.local.json': this.settings(40),
      'managed/managed-settings.json': this.settings(40),
    };
  }

  /** A config whose calls `guardedProject` all meets, so that the run reports nothing. */
  expectations(amount: number): Tree {
    const calls = (share: number, ...forms: ((name: string) => string)[]): string[] =>
      Array.from({ length: amount * share }, () => this.dice.pick(forms)(this.name()));
    const expect = {
      deny: calls(
        0.4,
        (name) => `Read(secrets/${name}.pem)`,
        (name) => `Bash(cd src && rm -rf ${name})`,
      ),
      ask: calls(0.2, (name) => `Bash(git push origin ${name})`),
      allow: calls(
        0.4,
        (name) => `Bash(just ${name} | head)`,
        (name) => `Bash(CI=1 just ${name} | tail -5)`,
        (name) => `Edit(src/${name}.ts)`,
      ),
    };
    return { '.cclintrc.json': { expect } };
  }

  guardedProject(): Tree {
    const { permissions, ...settings } = this.settings(40);
    const { allow, ask, deny } = permissions as Record<'allow' | 'ask' | 'deny', string[]>;
    const guards = {
      allow: [...allow, 'Bash(just *)', 'Edit(./src/**)'],
      ask: [...ask, 'Bash(git push *)'],
      deny: [...deny, 'Read(./secrets/**)', 'Bash(rm *)'],
    };
    return { '.claude/settings.json': { ...settings, permissions: guards }, 'secrets/a.pem': '', 'src/a.ts': '' };
  }

  unrelatedFiles(amount: number): Tree {
    const file = (index: number): string => `part-${Math.floor(index / 400)}/${WORDS[index % 8]}/${this.name()}.txt`;
    return Object.fromEntries(Array.from({ length: amount }, (_, index) => [file(index), '']));
  }

  dotfiles(unrelated: number): Tree {
    return {
      ...GIT,
      '.gitignore': '*.log\n.DS_Store\n',
      'claude/.claude/settings.json': this.settings(40),
      'zsh/.zshrc': `${this.shellFile(200)}export DISABLE_AUTOUPDATER=1\n`,
      'vscode/settings.json': '{ /* another tool */ }',
      ...this.unrelatedFiles(unrelated),
    };
  }

  /** Dotfiles with this many alternative user settings, and as many shell fragments. */
  variants(amount: number): Tree {
    const files = list(amount, (at) => ({
      [`claude/.claude/settings.host-${at}.json`]: this.settings(10),
      [`zsh/.config/zsh/conf.d/part-${at}.zsh`]: `${this.shellFile(10)}export DISABLE_AUTOUPDATER=1\n`,
    }));
    return Object.assign(this.dotfiles(0), ...files) as Tree;
  }

  monorepo(projects: number): Tree {
    const trees = list(projects, () => this.project(this.settings(40), `packages/${this.name()}/`));
    return Object.assign({ ...GIT }, ...trees) as Tree;
  }
}

export function writeTree(folder: string, tree: Tree): void {
  for (const [name, content] of Object.entries(tree)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, undefined, 2), {
      mode: name.endsWith('.sh') ? 0o755 : 0o644,
    });
  }
}

/** Commits a folder, then swaps one rule of each settings file for another. */
export function commitAndEdit(folder: string): void {
  const git = (...args: string[]): unknown =>
    execFileSync('git', args, { cwd: folder, env: { PATH: process.env.PATH } });
  git('init', '-q');
  git('add', '-A');
  git('-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', 'commit', '-qm', 'Before');
  for (const name of fs.globSync('**/.claude/settings.json', { cwd: folder })) {
    const file = path.join(folder, name);
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/("deny": \[\s*)"[^"]*"/, '$1"Bash(edited *)"'));
  }
}
