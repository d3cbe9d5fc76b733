// Most commands have no syntax but quotes, `&&`, `||` and `|`. Loading the Bash parser takes longer than deciding one of those.
import { type Argument, literal, type Script, type SimpleCommand } from './types.ts';

/** An operator or a word, and the one space after it. */
const TOKEN = /(?:(&&|\|\|?)|[\w./:=@%+,~*?-]+|'[^']*'|"[^"$`\\]*")(?: |$)/y;
const KEYWORDS = 'if then elif else fi case esac for select while until do done in function time coproc';
const TAKE_ASSIGNMENTS = 'alias declare export local readonly typeset';
const SPECIAL_NAMES = new Set(`${KEYWORDS} ${TAKE_ASSIGNMENTS}`.split(' '));

const isQuoted = (word: string): boolean => word.startsWith("'") || word.startsWith('"');
const hasGlob = (word: string): boolean => word.includes('*') || word.includes('?');
const isPlainName = (word: string): boolean =>
  !isQuoted(word) && !hasGlob(word) && !word.includes('=') && !SPECIAL_NAMES.has(word);

function readArgument(text: string): Argument {
  const value = isQuoted(text) ? text.slice(1, -1) : text;
  return { text, value, gap: ' ', hasGlob: value === text && hasGlob(text) };
}

/** Undefined for a command that needs the parser. */
export function readPlainScript(text: string): Script | undefined {
  const script: Script = { text, commands: [], hasPipe: false };
  let command: SimpleCommand | undefined;
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < text.length;) {
    const token = TOKEN.exec(text);
    if (!token) return undefined;
    const word = token[0].trimEnd();
    if (token[1]) {
      if (!command) return undefined;
      command.guardsNext = word === '&&';
      script.hasPipe ||= word === '|';
      command = undefined;
    } else if (command) command.words.push(readArgument(word));
    else if (!isPlainName(word)) return undefined;
    else script.commands.push((command = { words: [literal(word)], redirects: [], nested: [], guardsNext: false }));
  }
  return command && script;
}
