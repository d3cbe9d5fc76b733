// What a value comes to, where that is not what it says.
import { spanOf } from '../../output/spans.ts';
import { findWinner } from '../../resolve/settings/keys.ts';
import type { Compaction } from '../../types/compaction.ts';
import type { Hint } from '../../types/editor.ts';
import { isObject, type Json, type KeyPath, memberNames, valueAt } from '../../types/json.ts';
import { isComputed, type Place } from '../../types/source.ts';
import { formatNumber } from '../../util/wording.ts';
import type { OpenFile } from './open-file.ts';
import { keyStatus } from './status.ts';

export interface Effect {
  place: Place;
  /** A few words, to stand beside the value. */
  text: string;
  sentence: string;
}

/** Each key is traced through all scopes, so a huge file gets hints for its first keys only. */
const MOST_KEYS = 500;

const compacts = ({ firesAt }: Pick<Compaction, 'firesAt'>): string =>
  firesAt === null ? 'does not compact at a threshold' : `compacts at ${formatNumber(firesAt)}`;

export function effectsIn(file: OpenFile): Effect[] {
  const { resolution, presenter } = file.context();
  const { compaction } = resolution;
  const effects = new Map<string, Effect>();
  function add(place: Place | undefined, text: string, sentence: string): void {
    if (file.holds(place) && !isComputed(place)) effects.getOrInsert(place.path.join('\0'), { place, text, sentence });
  }

  const { content, kind } = file.source;
  const entries = content.kind === 'json' ? valueAt(content.value, ['modelSettings']) : undefined;
  const models = memberNames(entries).slice(0, MOST_KEYS);
  for (const [index, one] of [compaction, ...models.map((model) => resolution.compactionFor(model))].entries()) {
    const won = findWinner(one.candidates);
    const places = index === 0 ? [won?.place, one.percent?.place] : won?.kind === 'model-entry' ? [won.place] : [];
    for (const place of places)
      add(place, compacts(one), `A session on ${presenter.prose(one.model.id)} ${compacts(one)}.`);
  }
  const model = presenter.prose(compaction.model.id);
  add(compaction.model.place, model, `A session starts with ${model}.`);

  for (const agent of kind === 'agent' ? resolution.subagents : []) {
    const id = presenter.prose(agent.model);
    add(agent.modelPlace, id, `This subagent runs on ${id}.`);
    add(agent.windowPlace, compacts(agent), `This subagent ${compacts(agent)}.`);
  }
  return [...effects.values()];
}

function scalarPaths(value: Json, path: KeyPath = []): KeyPath[] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, member]) => scalarPaths(member, [...path, key]));
  return Array.isArray(value) ? [] : [path];
}

function overriddenValues(file: OpenFile): Pick<Effect, 'place' | 'text'>[] {
  const { resolution, presenter } = file.context();
  const { source } = file;
  const places: Place[] =
    source.content.kind === 'json' && !source.kind
      ? scalarPaths(source.content.value).map((path) => ({ source, path }))
      : resolution.variableSettings.map(({ place }) => place).filter(file.holds);
  return places.slice(0, MOST_KEYS).flatMap((place) => {
    const { isOverridden, winner } = keyStatus(file, place.path, place.span?.start) ?? {};
    return isOverridden && winner ? { place, text: `overridden in ${presenter.where(winner)}` } : [];
  });
}

export function hintsIn(file: OpenFile): Hint[] {
  const { content } = file.source;
  if (!('text' in content)) return [];
  return [...effectsIn(file), ...overriddenValues(file)].flatMap(({ place, text }) => {
    const span = spanOf(place);
    const isObvious = span && content.text.slice(span.start, span.end).includes(text);
    return span && !isObvious ? { offset: span.end, text } : [];
  });
}
