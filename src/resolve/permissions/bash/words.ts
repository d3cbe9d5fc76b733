// What Claude Code can tell about one word of a command before it runs.
import type { SyntaxNode, Word, WordPart } from 'unbash';
import { BASH } from '../../../facts/bash-commands.ts';
import type { Release } from '../../../types/release.ts';
import type { Argument, Obstacle } from './types.ts';

export interface WordContext {
  release: Release;
  home: string;
  /** The variables that the command itself sets. */
  variables: Map<string, { value?: string; isLoop?: boolean }>;
  block(level: Obstacle['level'], what: string): void;
  /** Reads the commands in a part of the word. */
  visit(node: SyntaxNode): void;
}

/** Where a part stands: by itself, as all of a quoted string, or inside other text or an assignment. */
type Position = 'bare' | 'quoted' | 'embedded';

const QUOTED_HERE_DOCUMENT = /^\$\(cat <<-? ?(['"])(\w+)\1\n(.*)\n\s*\2\n\s*\)$/s;
const VARIABLE = 'a variable whose value Claude Code cannot know';

function readVariable(name: string, position: Position, context: WordContext): string | undefined {
  const own = context.variables.get(name);
  if (own?.value !== undefined) {
    if (context.release.has('own-variables-ask')) context.block('prompts', 'a variable as an argument');
    return own.value;
  }
  if (name === 'HOME' && !own) return context.home;
  const isKnown = own ? !own.isLoop : BASH.knownInText.includes(name) || /^\W$/.test(name);
  if (!isKnown || position !== 'embedded') context.block(position === 'bare' && !own ? 'expands' : 'opaque', VARIABLE);
  return undefined;
}

/** The text of a part, or undefined where it is computed. */
function readPart(part: WordPart, position: Position, context: WordContext): string | undefined {
  switch (part.type) {
    case 'Literal':
    case 'Glob':
    case 'SingleQuoted':
      return part.value;
    case 'DoubleQuoted': {
      // One character beside an expansion does not make it part of a text.
      const textLength = part.parts.reduce(
        (sum, child) => sum + (child.type === 'Literal' ? child.value.length : 0),
        0,
      );
      const inner = textLength > 1 || (position === 'embedded' && part.parts.length === 1) ? 'embedded' : 'quoted';
      const values = part.parts.map((child) => readPart(child, inner, context));
      return values.includes(undefined) ? undefined : values.join('');
    }
    case 'SimpleExpansion':
      return readVariable(part.text.slice(1), position, context);
    case 'CommandExpansion': {
      const literal = position === 'bare' ? undefined : QUOTED_HERE_DOCUMENT.exec(part.text)?.[3];
      if (literal !== undefined) return literal;
      if (position !== 'embedded') context.block('expands', 'the output of a command as an argument');
      break;
    }
    case 'ArithmeticExpansion':
      if (/[a-z_$`]/i.test(part.text.slice(1))) context.block('opaque', VARIABLE);
      break;
    default:
      context.block(
        'opaque',
        part.type === 'ParameterExpansion' ? 'a ${…} expansion' : 'an expansion other than $NAME or $(…)',
      );
  }
  context.visit(part);
  return undefined;
}

/** As in `@{u}..`, which Bash does not expand. */
function looksLikeBraceExpansion(parts: readonly (WordPart | Word)[]): boolean {
  const unquoted = parts.map(({ type, text }) => (type === 'Literal' || type === 'Word' ? text : '')).join('');
  return unquoted.includes('{') && unquoted.includes('}') && (unquoted.includes(',') || unquoted.includes('..'));
}

export function readWord(word: Word, context: WordContext, position: Position = 'bare'): Argument {
  const { text, parts } = word;
  const hasEscapedSpace = (parts ?? [word]).some(
    (part) => /^(?:Literal|Word)$/.test(part.type) && /\\[ \t]/.test(part.text),
  );
  if (hasEscapedSpace) context.block('opaque', 'a backslash before a space');
  if (position === 'bare' && text.includes('{') && looksLikeBraceExpansion(parts ?? [word]))
    context.block('opaque', 'braces together with "," or ".."');
  if (!parts) return { text, value: word.value, gap: ' ' };
  const values = parts.map((part) => readPart(part, position, context));
  const isComputed = values.includes(undefined);
  if (isComputed && position === 'bare' && word.value.startsWith('-'))
    context.block('expands', 'a variable or $(…) inside a flag');
  const hasGlob = parts.some(({ type }) => type === 'Glob');
  return { text, value: isComputed ? word.value : values.join(''), gap: ' ', hasGlob, isComputed };
}
