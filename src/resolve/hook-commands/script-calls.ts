// The scripts that a command runs.
import { INTERPRETERS } from '../../facts/hook-commands.ts';
import { splitCommands, type Word } from '../../formats/plain-commands.ts';
import type { ScriptCall } from '../../types/commands.ts';
import type { Place } from '../../types/source.ts';
import { afterLastSlash } from '../../util/path-text.ts';
import { type PathWord, readPathWord } from './script-path.ts';

export type WrittenCall = Omit<ScriptCall, 'file'> & PathWord;

const PREFIXES = new Set(['env', '/usr/bin/env', 'exec', 'nohup', 'then', 'else', 'do', '!']);
/** They neither test for a script nor create one. */
const PASSIVE = new Set(['cat', 'echo', 'printf', 'jq', 'true', 'sleep', 'cd']);
const SCRIPT_NAME = /\.(?:(?:ba|z)?sh|[cm]?[jt]s|py|rb|pl|php)["']?$/;

/** The word that names a script, and the interpreter before it. */
function scriptWord<T extends { text: string }>([first, ...rest]: T[]): [T, string?] | undefined {
  if (!first) return undefined;
  const program = afterLastSlash(first.text);
  const isShell = program.endsWith('sh');
  const isPlain = ({ text }: T): boolean => INTERPRETERS.plainArguments.includes(text) && (text !== '-e' || isShell);
  const script = INTERPRETERS.names.includes(program) ? rest.find((word) => !isPlain(word)) : undefined;
  if (script && !script.text.startsWith('-') && SCRIPT_NAME.test(script.text)) return [script, program];
  return first.text.includes('/') ? [first] : undefined;
}

/** The text that `sh -c '…'` runs. */
function nestedCommand([program, flag, text]: Word[]): Word | undefined {
  const isShell = /(?:^|\/)(?:ba|z)?sh$/.test(program?.text ?? '') && flag?.text === '-c';
  return isShell && text && /^'[^']*'$/.test(text.text) ? text : undefined;
}

/** For a command that a shell reads. `start` and `end` limit it to a part of the field. */
export function scriptsInCommand(field: string, place: Place, start = 0, end: number = field.length): WrittenCall[] {
  const { commands, isComplete } = splitCommands(field.slice(start, end));
  const lastFallback = commands.findLastIndex(({ operator }) => operator === '||');
  const calls: WrittenCall[] = [];
  let [isConditional, hasMoved] = [false, false];
  for (const [index, { words: all, operator }] of commands.entries()) {
    const first = all.findIndex(({ text }) => !PREFIXES.has(text) && !/^\w+=/.test(text));
    if (all.some(({ text }) => /^(?:HOME|CLAUDE_P\w+)=/.test(text))) break;
    if (first < 0) continue;
    const words = all.slice(first);
    const nested = commands.length === 1 ? nestedCommand(words) : undefined;
    if (nested) return scriptsInCommand(field, place, start + nested.start + 1, start + nested.end - 1);
    const [word, interpreter] = scriptWord(words) ?? [];
    const path = word && readPathWord(word.text, true);
    if (path && !(hasMoved && path.base === 'current')) {
      const span = { start: start + word.start, end: start + word.end };
      const hasFallback = index <= lastFallback || !isComplete;
      calls.push({ ...path, place, field, span, interpreter, isConditional, hasFallback });
    }
    const name = words[0]?.text ?? '';
    hasMoved ||= name === 'cd' || name === 'pushd';
    isConditional ||= operator === '||' || !(PASSIVE.has(name) || (word && SCRIPT_NAME.test(word.text)));
  }
  return calls;
}

/** For a handler with `args`, where each field is one word. */
export function scriptsInArguments(fields: { text: string; place: Place }[]): WrittenCall[] {
  const [word, interpreter] = scriptWord(fields) ?? [];
  const path = word && readPathWord(word.text, false);
  if (!path) return [];
  const { text: field, place } = word;
  const span = { start: 0, end: field.length };
  return [{ ...path, place, field, span, interpreter, isConditional: false, hasFallback: false }];
}
