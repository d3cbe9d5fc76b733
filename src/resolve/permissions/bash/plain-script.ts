// Most commands have no syntax but `&&`, `||` and `|`. Loading the Bash parser takes longer than deciding one of those.
import { literal, type Script, type SimpleCommand } from './types.ts';

const SPECIAL_CHARACTER = /[^\w ./:=@%+,~&|-]/;
const OPERATORS = new Set(['&&', '||', '|']);
const KEYWORDS = 'if then elif else fi case esac for select while until do done in function time coproc';
const TAKE_ASSIGNMENTS = 'alias declare export local readonly typeset';
const SPECIAL_NAMES = new Set(`${KEYWORDS} ${TAKE_ASSIGNMENTS}`.split(' '));

/** Undefined for a command that needs the parser. */
export function readPlainScript(text: string): Script | undefined {
  if (SPECIAL_CHARACTER.test(text)) return undefined;
  const script: Script = { text, commands: [], hasPipe: false };
  let command: SimpleCommand | undefined;
  for (const word of text.split(' ')) {
    if (command && OPERATORS.has(word)) {
      command.guardsNext = word === '&&';
      script.hasPipe ||= word === '|';
      command = undefined;
    } else if (!word || word.includes('&') || word.includes('|')) return undefined;
    else if (command) command.words.push(literal(word));
    else if (SPECIAL_NAMES.has(word) || word.includes('=')) return undefined;
    else script.commands.push((command = { words: [literal(word)], redirects: [], nested: [], guardsNext: false }));
  }
  return command && script;
}
