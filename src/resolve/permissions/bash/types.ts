export interface Argument {
  /** As written. */
  text: string;
  /** Without quotes, and with the variables whose values are known. */
  value: string;
  /** The spaces before it. */
  gap: string;
  hasGlob?: boolean;
  /** Part of it is only known when the command runs. */
  isComputed?: boolean;
}

export interface FileRedirect {
  writes: boolean;
  target: Argument;
}

export interface SimpleCommand {
  /** The assignments in front, the name and the arguments. */
  words: Argument[];
  redirects: FileRedirect[];
  /** The commands that are substituted into its words. */
  nested: SimpleCommand[];
  /** `&&` follows it, so the next command runs only if it succeeds. */
  guardsNext?: boolean;
  inSubshell?: boolean;
  /** It is inside a substitution, a group, a loop or the like. */
  isNested?: boolean;
}

/**
 * Syntax that makes Claude Code ask, mildest first. `prompts`: it still analyses each command. `expands`: it knows the
 * commands' names, but not their arguments. `opaque`: it gives up.
 */
export const OBSTACLE_LEVELS = ['prompts', 'expands', 'opaque'] as const;

export interface Obstacle {
  level: (typeof OBSTACLE_LEVELS)[number];
  /** Completes "it has …". */
  what: string;
  /** cclint has not read all of the command. */
  isUnread?: boolean;
}

export interface Script {
  text: string;
  /** At any depth, in the order in which they are written. */
  commands: SimpleCommand[];
  hasPipe: boolean;
  /** The most severe one. */
  obstacle?: Obstacle;
}

export const programName = (words: readonly Argument[]): string => words[0]?.value ?? '';
export const argumentValues = (words: readonly Argument[]): string[] => words.slice(1).map(({ value }) => value);

export function joinWords(words: readonly Argument[]): string {
  return words.reduce((text, word, at) => (at ? text + word.gap + word.text : word.text), '');
}

/** Claude Code treats these characters as an expansion even where they are quoted. */
export const looksExpanded = ({ isComputed, value }: Argument): boolean => !isComputed && /[$`]/.test(value);

export const literal = (text: string): Argument => ({ text, value: text, gap: ' ' });
