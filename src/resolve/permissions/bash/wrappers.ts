// The forms of one command that rules are compared with, as its assignments and wrappers are taken off.
import { BASH, hasFlag, type Wrapper, wrapperFacts } from '../../../facts/bash-commands.ts';
import type { Release } from '../../../types/release.ts';
import { afterLastSlash } from '../../../util/path-text.ts';
import { type Argument, joinWords, type SimpleCommand } from './types.ts';

type Words = readonly Argument[];

export interface CommandForms {
  /** As it is written. */
  text: string;
  /** What allow rules see, outermost first. */
  allow: string[];
  /** What an allow rule with a closing wildcard also sees: the command after a plain `xargs`. */
  afterXargs?: string;
  /** What a hook's `if` sees. */
  condition: string[];
  /** What deny and ask rules see. */
  deny: string[];
  /** The command whose files are checked. */
  inner: Words;
  /** The command inside every wrapper. */
  innermost: Words;
  /** The innermost command that allow rules see. */
  unwrapped: Words;
  /** The command that may be read-only. */
  plain: Words;
}

export const isAssignment = (word: Argument | undefined): boolean => /^[A-Za-z_]\w*\+?=/.test(word?.text ?? '');

/** More wrappers than this are not taken off, which keeps the time linear. */
const MOST_LAYERS = 20;

interface Peeled extends Pick<Wrapper, 'seenThroughBy' | 'keepsReadOnly'> {
  rest: Words;
}

/** The words without the first assignment or wrapper, and how far Claude Code sees through that. */
function peel(words: Words, release: Release): Peeled | undefined {
  const first = words[0];
  const second = words[1];
  if (!first || !second) return undefined;
  if (isAssignment(first)) {
    const [, name = ''] = /^(\w+)=[\w./:-]*$/.exec(first.text) ?? [];
    const isHarmless = BASH.harmlessInFront.includes(name);
    const keepsReadOnly = isHarmless && second.value !== 'jq';
    return { rest: words.slice(1), seenThroughBy: isHarmless ? 'allow' : 'paths', keepsReadOnly };
  }
  const wrapper = wrapperFacts(first.value);
  if (!wrapper || (first.value === 'command' && /^-[vV]$/.test(second.value))) return undefined;
  let at = 1;
  while (words[at]?.value.startsWith('-')) at += hasFlag(wrapper.valueFlags, words[at]?.value ?? '') ? 2 : 1;
  const rest = words.slice(at + (wrapper.operands ?? 0));
  if (!rest.length) return undefined;
  if (!wrapper.onlyWithoutFlags || at === 1) return { ...wrapper, rest };
  return release.has('deny-sees-through-xargs-flags') ? { rest, seenThroughBy: 'deny' } : undefined;
}

/** The command without the path of its program, without quotes, and without the expansions that may be empty. */
function normalForms(words: Words, release: Release): string[] {
  const [program, ...rest] = words;
  if (!program || isAssignment(program)) return [];
  const withoutPath = joinWords([{ ...program, text: afterLastSlash(program.text) }, ...rest]);
  const unquoted = [
    joinWords(words.filter(({ isComputed, text }) => !isComputed || !/^[$`]/.test(text))),
    words.map(({ value }) => value).join(' '),
  ];
  return [
    ...(release.has('deny-matches-program-paths') ? [withoutPath] : []),
    ...(release.has('deny-matches-unquoted-arguments') ? unquoted : []),
  ];
}

export function commandForms({ words }: SimpleCommand, release: Release): CommandForms {
  const text = joinWords(words);
  const forms: CommandForms = {
    text,
    allow: [text],
    condition: [text],
    deny: [text],
    inner: words,
    innermost: words,
    unwrapped: words,
    plain: words,
  };

  const sees = { allow: true, paths: true, readOnly: true, condition: true };
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const current = forms.innermost;
    const wrapper = peel(current, release);
    if (!wrapper) break;
    const { rest } = wrapper;
    const name = current[0]?.value;
    const inner = joinWords(rest);
    const isPlainXargs = name === 'xargs' && rest.length === current.length - 1;
    if (isPlainXargs && sees.allow) forms.afterXargs = inner;
    if (isPlainXargs && !release.has('deny-sees-through-xargs-flags')) {
      // Only a pattern with a closing wildcard matches here, as it does any further argument.
      for (const texts of [forms.deny, forms.condition]) texts.push(`${inner} …`);
      break;
    }
    sees.allow &&= wrapper.seenThroughBy === 'allow';
    sees.paths &&= wrapper.seenThroughBy !== 'deny';
    sees.readOnly &&= wrapper.keepsReadOnly === true && (name !== 'timeout' || release.has('timeout-keeps-read-only'));
    sees.condition &&= isAssignment(current[0]) || isPlainXargs || release.has('hook-condition-sees-through-wrappers');
    if (sees.allow) forms.allow.push(inner);
    if (sees.allow) forms.unwrapped = rest;
    if (sees.paths) forms.inner = rest;
    if (sees.readOnly) forms.plain = rest;
    if (sees.condition) forms.condition.push(inner);
    forms.deny.push(inner);
    forms.innermost = rest;
  }
  if (/[/"'$`\\\t]| {2}/.test(text))
    forms.deny = [...new Set([...forms.deny, ...normalForms(forms.innermost, release)])];
  return forms;
}
