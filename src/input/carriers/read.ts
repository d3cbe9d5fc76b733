// Turns a carrier, and the files that it loads, into sources.
import { CLAUDE_CODE, mentionsClaudeCode, mentionsVariable } from '../../facts/variable-names.ts';
import { FormatError } from '../../formats/tree/node.ts';
import type { Environment } from '../../types/carriers.ts';
import type { Content, Reach, Source } from '../../types/source.ts';
import { formatNumber } from '../../util/wording.ts';
import { fileName } from '../../util/path-text.ts';
import { type CarrierFile, includeReader, loadsVariables, type Reader } from './includes.ts';
import { MAX_INCLUDES, MAX_PARSED_LENGTH, refuseTooMany } from './limits.ts';

export interface ReadOptions {
  note: string;
  reach: Reach;
  /** The user says that its variables are for Claude Code. */
  isForced?: boolean;
  /** Narrows each environment before it becomes a source. */
  filter?(environment: Environment, file: CarrierFile): Environment;
}

export function toSource({ path, isCommitted }: CarrierFile, note: string, content: Content): Source {
  return { scope: 'shell', origin: 'file', path, note, isCommitted, content };
}

/** The files that a source loads and the settings written in it, with the source itself, lowest precedence first. */
export function withLoaded(source: Source): Source[] {
  const loads = source.content.kind === 'shell' ? source.content.loads : undefined;
  return loads ? [...loads.before, source, ...loads.after] : [source];
}

function hasEntries({ content }: Source): boolean {
  if (content.kind !== 'shell') return true;
  const { assignments, ignored = [], loads, flags } = content;
  return assignments.length + ignored.length + (loads?.before.length ?? 0) + (loads?.after.length ?? 0) > 0 || !!flags;
}

function parse(file: CarrierFile, reader: Reader, reach: Reach): Environment[] {
  if (reader.isStructured && file.text.length > MAX_PARSED_LENGTH)
    throw new FormatError(`is longer than ${formatNumber(MAX_PARSED_LENGTH)} characters`);
  try {
    return reader.read(file.text, reach);
  } catch (error) {
    throw error instanceof RangeError ? new FormatError('is nested too deeply') : error;
  }
}

/** `loading` has the files on the way to this one, and `opened` every file that the first carrier has led to. */
function environmentSource(
  file: CarrierFile,
  whole: Environment,
  options: ReadOptions,
  loading: readonly CarrierFile[],
  opened: Set<string>,
): Source {
  const { assignments, ignored = [], includes = [], settings = [], flags } = options.filter?.(whole, file) ?? whole;
  const loads = { before: [] as Source[], after: [] as Source[] };
  const related = [...loading];
  for (const include of includes) {
    const next = file.open(include.path);
    if (!next || opened.has(next.path)) continue;
    if (opened.add(next.path).size > MAX_INCLUDES) throw new FormatError(`loads more than ${MAX_INCLUDES} files`);
    related.push(next);
    const reader = includeReader(include, next.path);
    if (!mentionsVariable(next.text) && !loadsVariables(next, reader)) continue;
    const [environment = { assignments: [] }] = reader.read(next.text, include.reach);
    const note = `${fileName(file.path)} loads it`;
    const source = environmentSource(next, environment, { ...options, note }, [...loading, file], opened);
    const names = new Set(environment.assignments.map(({ name }) => name));
    const isOverridden = assignments.some(({ name, nameSpan }) => nameSpan.start >= include.offset && names.has(name));
    if (hasEntries(source)) loads[isOverridden ? 'before' : 'after'].push(...withLoaded(source));
  }
  for (const { scope, content, offset } of settings)
    loads.after.push({ ...toSource(file, options.note, content), scope, embeddedAt: offset });
  // One file may set a variable that another one exports or expands.
  const isUsedElsewhere = (name: string): boolean => related.some(({ text }) => text.includes(name));
  return toSource(file, options.note, {
    kind: 'shell',
    text: file.text,
    assignments,
    ignored: ignored.filter(({ cause, name }) => !cause.startsWith('not-exported') || !isUsedElsewhere(name)),
    loads,
    flags: flags && {
      launch: flags.launch,
      source: { ...toSource(file, options.note, flags.content), scope: 'flag', embeddedAt: flags.offset },
    },
  });
}

/** An image or a service may set `ANTHROPIC_MODEL` or `DISABLE_TELEMETRY` for any program. */
function showsClaudeCode(source: Source): boolean {
  return withLoaded(source).some(
    ({ content }) =>
      content.kind === 'shell' &&
      content.assignments.some(
        ({ name }) => name.startsWith('CLAUDE') && (CLAUDE_CODE.knows(name) || mentionsClaudeCode(name)),
      ),
  );
}

/** A source for each environment in which the file gives Claude Code something. Throws a `FormatError`. */
export function carrierSources(file: CarrierFile, reader: Reader, options: ReadOptions): Source[] {
  if (!reader.mentions(file.text) && !loadsVariables(file, reader)) return [];
  const isForClaudeCode = options.isForced || /[\\/]\.devcontainer[\\/]/.test(file.path);
  const environments = parse(file, reader, options.reach).filter(
    ({ assignments, ignored, includes, settings, flags }) =>
      flags ?? [assignments, ignored, includes, settings].some((list) => list?.length),
  );
  refuseTooMany(environments.length);
  return environments.flatMap((environment) => {
    const source = environmentSource(file, environment, options, [], new Set([file.path]));
    const isKept = hasEntries(source) && (!environment.mayBeOtherProgram || isForClaudeCode || showsClaudeCode(source));
    return isKept ? source : [];
  });
}
