// No list of patterns finds every password in a command, so a word is hidden unless it is known to be harmless.
import type { Span } from '../../types/source.ts';
import { afterLastSlash } from '../../util/path-text.ts';
import { soundsSecret } from './credentials.ts';
import { dispatchers, nameTakers, wrappers } from './harmless-words.ts';
import { hiddenInArgument, hiddenInName, hiddenInUrl, isVariable, shift, whole } from './words.ts';

/** Past this many characters the rest of a command is hidden unread. */
const MAX_LENGTH = 4000;
const TOKEN = /(<<+|[;&|()`\n])|(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\\.?|<(?!<)|[^\s"'\\;&|()`<])+/gs;
/** Quotes, wildcards and redirections around a word. */
const EDGES = /^((?:\d?[<>]+|\\?["']|[*^]){0,4})(.*?)(?:\\?["']|:?\*){0,4}$/s;
const NAME = /^[a-zA-Z\u00c0-\uffff_@.:\d][a-zA-Z\u00c0-\uffff\d_.:/*~^+-]*(?:@(?:latest|\d[\d.]{0,7}))?$/;
const ASSIGNMENT = /^([A-Z_][A-Z\d_]*|--[a-z][a-z-]*|if|of)=(?!=)/;
const FILE_TOOL = /^(?:Read|Edit|Write|MultiEdit|Notebook\w+|Glob|Grep|LS|Cd|Agent|Task)$/i;

/** What the next word is known to be. A `secret` is hidden even if it is a common word. */
type Role = 'program' | 'name' | 'argument' | 'secret';

function announcesSecret(word: string): boolean {
  if (/^-(?:[a-zA-Z]{0,2}p|[Pawu]|-user|-?pw)$/.test(word)) return true;
  return word.startsWith('-') ? soundsSecret(word) : /(?:pass(?:w(?:or)?d|phrase)|^by)\W*$/i.test(word);
}

function hiddenInWord(word: string, role: Role): Span[] {
  const [, lead = '', core = ''] = EDGES.exec(word) ?? [];
  if (role === 'secret' && !lead.includes('>') && !word.startsWith('-'))
    return isVariable(core) ? [] : shift(whole(core), lead.length);
  const [prefix = '', name = ''] = ASSIGNMENT.exec(core) ?? [];
  if (prefix) {
    const value = hiddenInWord(
      core.slice(prefix.length).replaceAll('=', '#'),
      soundsSecret(name) ? 'secret' : 'argument',
    );
    return shift([...hiddenInName(name), ...shift(value, prefix.length)], lead.length);
  }
  if (/["']/.test(lead) && /\s/.test(core)) return shift(hiddenInCommand(core, 'argument'), lead.length);
  const isName = role !== 'argument' && NAME.test(core) && !core.includes('://');
  return shift(isName ? hiddenInName(core) : hiddenInArgument(core), lead.length);
}

/** `start` is `argument` for text that may be no command at all, such as a quoted string. */
export function hiddenInCommand(text: string, start: Role = 'program'): Span[] {
  const spans = shift(whole(text.slice(MAX_LENGTH)), MAX_LENGTH);
  const feedsInput = /\||>/.test(text);
  let programRole = start;
  let next = start;
  let usual: Role = 'argument';
  let command = '';
  for (const { 0: word, 1: operator, index } of text.slice(0, MAX_LENGTH).matchAll(TOKEN)) {
    if (operator) {
      // What follows `<<` is data, and so is what an operator joins to a hidden word.
      if (operator.startsWith('<')) programRole = 'secret';
      next = spans.at(-1)?.end === index ? 'argument' : programRole;
      usual = programRole === 'secret' ? 'secret' : 'argument';
      command = '';
      continue;
    }
    const role = next;
    spans.push(...shift(hiddenInWord(word, role), index));
    if (role === 'program' && (ASSIGNMENT.test(word) || word === '-y' || word === '--yes')) continue;
    if (role === 'program') command = afterLastSlash(word);
    else if (command.length < 40) command += ` ${word}`;
    if (nameTakers().has(command)) usual = 'name';
    else if (/^-(?:exec|ok)/.test(word)) usual = 'argument';
    else if (feedsInput && /^(?:echo|printf)$/.test(command)) usual = 'secret';
    // Escaped quotes may enclose anything, so an operator after one need not start a command.
    if (programRole === 'program' && /\\["']/.test(word)) programRole = 'argument';
    if (usual === 'secret' || (usual === 'name' && !/^-(?:-\w|[SG]$)/.test(word))) next = usual;
    else if (wrappers().has(command)) next = 'program';
    else next = announcesSecret(word) ? 'secret' : dispatchers().has(command) ? 'name' : 'argument';
  }
  return spans;
}

/** The URLs in any text. */
export function hiddenInUrls(text: string): Span[] {
  if (!text.includes('://')) return [];
  return [...text.matchAll(/\b[a-z][a-z\d+]{1,15}:\/\/[^\s"'`)]+/gi)].flatMap(({ 0: url, index }) =>
    shift(hiddenInUrl(url.replace(/[.,;:]$/, '')) ?? [], index),
  );
}

/** A permission rule, well-formed or not. Undefined for text that does not start like `Tool(`. */
export function hiddenInRule(text: string): Span[] | undefined {
  const [opening, tool = ''] = /^\s*([\w*-]{1,200}) ?\(/.exec(text) ?? [];
  if (!opening) return undefined;
  const content = text.slice(opening.length).replace(/\)$/, '');
  const isPattern = FILE_TOOL.test(tool) || (/^WebFetch$/i.test(tool) && !/[/?@]/.test(content));
  // Several rules are sometimes joined in one string.
  if (isPattern && !/\)[\s,|]*\w+\(/.test(content)) return [];
  return shift(hiddenInCommand(content, tool.startsWith('mcp__') ? 'argument' : 'program'), opening.length);
}
