// What Claude Code knows about shell commands. Flags are given as one text, with spaces between them.
import data from '../../schemas/bash-commands.json' with { type: 'json' };
import type { BehaviourName } from '../generated/behaviours.ts';

/** A command that runs its arguments as another command. */
export interface Wrapper {
  /** `allow`: every check looks at the inner command. `paths`: all but allow rules. `deny`: only deny and ask rules. */
  seenThroughBy: 'allow' | 'paths' | 'deny';
  valueFlags?: string;
  /** How many arguments of its own come before the command. */
  operands?: number;
  onlyWithoutFlags?: boolean;
  keepsReadOnly?: boolean;
}

/** A command whose arguments are checked as paths. */
export interface FileCommand {
  writes?: boolean;
  valueFlags?: string;
  /** Its first argument is a pattern or script, unless it has one of these flags. */
  script?: string;
  /** Without a path, it reads the current folder. */
  defaultsToFolder?: boolean;
  needs?: BehaviourName;
}

/** A command that is read-only with these flags, and with no other. */
export interface ReadOnlyFlags {
  flags?: string;
  valueFlags?: string;
  /** A number may follow a flag without a space, as in `-A3`. */
  attachesNumbers?: boolean;
  /** It is not read-only with an argument, unless one of the `listing` flags is given too. */
  noOperands?: boolean;
  listing?: string;
  /** A regular expression that each argument must match. */
  operands?: string;
}

function lookup<T>(table: Record<string, unknown>): (name: string) => T | undefined {
  return (name) => (Object.hasOwn(table, name) ? (table[name] as T) : undefined);
}

export const wrapperFacts = lookup<Wrapper>(data.wrappers);
export const fileCommandFacts = lookup<FileCommand>(data.files);

const flagTable = lookup<ReadOnlyFlags & { sameAs?: string }>(data.readOnly.byFlags);

export function readOnlyFlags(command: string): ReadOnlyFlags | undefined {
  return flagTable(flagTable(command)?.sameAs ?? command);
}

export function hasFlag(flags: string | undefined, flag: string): boolean {
  return flags !== undefined && ` ${flags} `.includes(` ${flag} `);
}

export const BASH = {
  /** A longer command is not analysed. */
  mostCharacters: data.mostCharacters,
  ...data.variables,
  /** No rule with a wildcard allows these. */
  needExactRule: data.needExactRule,
  /** These run the text after `-c`. */
  shells: data.shells,
  findActions: data.findActions,
  acceptedAsEdits: data.acceptedAsEdits,
  neverAfterXargs: data.neverAfterXargs,
  readOnlyAfterXargs: data.readOnlyAfterXargs,
  readOnlyWithAnyArguments: data.readOnly.anyArguments,
  readOnlyWithGlobs: data.readOnly.globs,
  readOnlyWithDollarSigns: data.readOnly.dollarSigns,
  readOnlyExactly: data.readOnly.exactly,
};
