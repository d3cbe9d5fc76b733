// Most commands have no syntax but quotes, `&&`, `||`, `|` and `2>&1`.
// Loading the Bash parser takes longer than deciding one of those.
import { type Argument, literal, type Script, type SimpleCommand } from './types.ts';

/** An operator, a redirection that names no file, or a word; and the one space after it. */
const TOKEN = /(?:(&&|\|\|?)|(2>&1|2?> ?\/dev\/null)|[\w./:=@%+,~*?-]+|'[^']*'|"[^"$`\\]*")(?: |$)/y;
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
    if (!command) {
      if (token[1] || token[2] || !isPlainName(word)) return undefined;
      command = { words: [literal(word)], redirects: [], nested: [] };
      script.commands.push(command);
    } else if (token[1]) {
      command.guardsNext = word === '&&';
      script.hasPipe ||= word === '|';
      command = undefined;
    } else if (!token[2]) command.words.push(readArgument(word));
  }
  return command && script;
}
