// Splits a Bash command into the simple commands that Claude Code checks one by one.
import {
  type Assignment,
  type Command,
  type For,
  forEachChild,
  parse,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { BASH } from '../../../facts/bash-commands.ts';
import type { Release } from '../../../types/release.ts';
import { readPlainScript } from './plain-script.ts';
import {
  type Argument,
  type FileRedirect,
  literal,
  type Obstacle,
  OBSTACLE_LEVELS,
  type Script,
  type SimpleCommand,
} from './types.ts';
import { readWord, type WordContext } from './words.ts';

const OBSTACLES: Partial<Record<SyntaxNode['type'], Obstacle>> = {
  Subshell: { level: 'prompts', what: 'a subshell' },
  BraceGroup: { level: 'opaque', what: 'a { … } group' },
  Case: { level: 'opaque', what: 'a case statement' },
  Function: { level: 'opaque', what: 'a function' },
  Select: { level: 'opaque', what: 'a select loop' },
  Coproc: { level: 'opaque', what: 'a coprocess' },
  ArithmeticFor: { level: 'opaque', what: 'an arithmetic loop' },
  ArithmeticCommand: { level: 'opaque', what: 'an arithmetic command' },
};

const MOST_DEPTH = 100;

class ScriptReader implements WordContext {
  readonly variables: WordContext['variables'] = new Map();
  readonly script: Script;
  readonly release: Release;
  readonly home: string;
  #depth = 0;
  /** How many `$(…)` are around the current node. */
  #substitutions = 0;
  /** Claude Code takes what follows the start of a here-document for a part of it. */
  #followsHereDocument = false;

  constructor(text: string, release: Release, home: string) {
    this.script = { text, commands: [], hasPipe: false };
    this.release = release;
    this.home = home;
  }

  block(level: Obstacle['level'], what: string): void {
    const { obstacle } = this.script;
    if (!obstacle || OBSTACLE_LEVELS.indexOf(level) > OBSTACLE_LEVELS.indexOf(obstacle.level))
      this.script.obstacle = { level, what };
  }

  giveUp(what: string): void {
    this.script.obstacle = { level: 'opaque', what, isUnread: true };
  }

  readonly visit = (node: SyntaxNode): void => {
    if (++this.#depth > MOST_DEPTH) this.giveUp('more nesting than cclint reads');
    else this.#readNode(node);
    this.#depth--;
  };

  #readNode(node: SyntaxNode): void {
    const { commands } = this.script;
    const first = commands.length;
    const obstacle = OBSTACLES[node.type];
    if (obstacle) this.block(obstacle.level, obstacle.what);
    if (node.type === 'Command') return this.#readCommand(node);
    if (node.type === 'Word') return void readWord(node, this);
    if (node.type === 'Script' && node.errors?.length) this.block('opaque', 'a syntax error');
    if (node.type === 'Statement' && node.background) this.block('prompts', 'a background job');
    if (node.type === 'For') return this.#readLoop(node);
    if (node.type === 'TestCommand') commands.push({ words: [literal('[[')], redirects: [], nested: [] });
    if (node.type === 'Redirected') {
      this.visit(node.command);
      const files = node.redirects.flatMap((redirect) => this.#readRedirect(redirect));
      if (files.length) this.block('prompts', 'a redirection of several commands');
      return void commands.at(-1)?.redirects.push(...files);
    }
    if (node.type === 'CommandExpansion') this.#substitutions++;
    else if (this.#substitutions) this.#checkSubstituted(node);
    forEachChild(node, this.visit);
    if (node.type === 'CommandExpansion') this.#substitutions--;
    if (node.type === 'Subshell') for (const command of commands.slice(first)) command.inSubshell = true;
    if (node.type === 'CompoundList' || node.type === 'CommandExpansion')
      for (const command of commands.slice(first)) command.isNested = true;
    if (node.type !== 'Pipeline') return;
    this.script.hasPipe ||= node.operators.length > 0;
    const time = node.prefixes.find((prefix) => prefix.type === 'Time');
    if (time) commands[first]?.words.unshift(literal('time'), ...(time.posix ? [literal('-p')] : []));
  }

  #checkSubstituted(node: SyntaxNode): void {
    if (node.type === 'Pipeline' && node.operators.length)
      this.block(this.release.has('subshells-check-paths') ? 'prompts' : 'opaque', 'a pipe inside $(…)');
    if (node.type === 'Statement' && this.#isFollowedBy(';', node.end)) this.block('opaque', 'a ";" inside $(…)');
  }

  #isFollowedBy(operator: string, end: number): boolean {
    return this.script.text
      .slice(end, end + 20)
      .trimStart()
      .startsWith(operator);
  }

  #readLoop({ name, wordlist = [], body }: For): void {
    for (const word of wordlist) readWord(word, this, /^\$\(.*\)$/s.test(word.text) ? 'embedded' : 'bare');
    this.variables.set(name.value, { isLoop: true });
    this.visit(body);
  }

  #readCommand({ prefix, name, args, redirects, end }: Command): void {
    const { commands, text } = this.script;
    const command: SimpleCommand = {
      words: [],
      redirects: [],
      nested: [],
      isNested: this.#followsHereDocument,
      guardsNext: this.#isFollowedBy('&&', end),
    };
    const firstNested = commands.push(command);
    const nodes = [...prefix.filter((node) => node.type === 'Assignment'), ...(name ? [name] : []), ...args];
    for (const [at, node] of nodes.entries()) {
      const word = node.type === 'Word' ? readWord(node, this) : this.#readAssignment(node, !name);
      const isOutputOfCat = !word.isComputed && word.text.startsWith('"$(') && !word.value.includes('\n');
      if (
        isOutputOfCat &&
        this.release.has('one-line-here-document-asks') &&
        !command.words.at(-1)?.text.startsWith('-')
      )
        this.block('prompts', 'the output of a command as an argument');
      const gap = text.slice(nodes[at - 1]?.end ?? node.pos, node.pos);
      // Claude Code unquotes the name of a command, but compares its arguments as they are written.
      const isPlainName = node === name && !word.isComputed && !word.text.includes('$');
      command.words.push({
        ...word,
        text: isPlainName ? word.value : word.text,
        gap: /^[ \t]+$/.test(gap) ? gap : ' ',
      });
    }
    command.redirects = redirects.flatMap((redirect) => this.#readRedirect(redirect));
    command.nested = commands.slice(firstNested);
  }

  #readAssignment({ text, name, value }: Assignment, staysSet: boolean): Argument {
    if (value.type !== 'Word') {
      this.block('opaque', 'an array');
      return literal(text);
    }
    const word = readWord(value, this, 'embedded');
    if (staysSet) this.variables.set(name, { value: word.isComputed ? undefined : word.value });
    if (staysSet && BASH.neverAssigned.includes(name))
      this.block('opaque', 'an assignment that changes how commands run');
    return { ...word, text, value: `${name}=${word.value}`, hasGlob: false };
  }

  #readRedirect(redirect: Redirection): FileRedirect[] {
    if (redirect.type === 'HereDoc') {
      if (!redirect.delimiter?.quoted) this.block('opaque', 'a here-document whose delimiter is not quoted');
      const restOfLine = this.script.text.slice(redirect.end, redirect.body.pos).split('\n', 1)[0];
      this.#followsHereDocument ||= !!restOfLine?.trim();
      if (this.#followsHereDocument) this.block('opaque', 'more on the line that starts a here-document');
      forEachChild(redirect.body, this.visit);
      return [];
    }
    const target = redirect.target && readWord(redirect.target, this, 'quoted');
    if (!target || redirect.type === 'HereString' || target.value === '/dev/null') return [];
    const copiesDescriptor = redirect.operator.endsWith('&') && /^(?:\d+|-)$/.test(target.value);
    return copiesDescriptor ? [] : [{ writes: redirect.operator.includes('>'), target }];
  }
}

export function parseScript(text: string, release: Release, home: string): Script {
  const reader = new ScriptReader(text, release, home);
  if (text.length > BASH.mostCharacters) reader.giveUp('more text than Claude Code analyses');
  else reader.visit(parse(text));
  return reader.script;
}

export function readScript(text: string, release: Release, home: string): Script {
  return (text.length <= BASH.mostCharacters && readPlainScript(text)) || parseScript(text, release, home);
}
