import type { WindowCandidate } from '../model/compaction.ts';
import type { Candidate } from '../model/configuration.ts';
import type { Written } from '../model/explanation.ts';
import type { Json } from '../model/json.ts';
import type { Place } from '../model/source.ts';
import { WINDOW_VARIABLE } from '../resolve/compaction/written-windows.ts';
import type { ExplainContext } from './context.ts';
import { applies, beaten, describeCandidate } from './written.ts';

const NAMES: Record<WindowCandidate['kind'], string> = {
  variable: WINDOW_VARIABLE,
  flag: '--autocompact',
  'model-entry': "this model's modelSettings entry",
  key: 'autoCompactWindow',
  server: "the server's cached value",
  default: 'the default',
};

export function windowName({ kind }: WindowCandidate): string {
  return NAMES[kind];
}

/** What the merged settings made of it, before the compaction model had its say. */
function recorded(
  kind: WindowCandidate['kind'],
  place: Place,
  { resolution }: ExplainContext,
): Candidate<Json | undefined> | undefined {
  const all: readonly Candidate<Json | undefined>[] =
    kind === 'variable' ? resolution.variableSettings : resolution.key(...place.path).candidates;
  return all.find(
    (candidate) => candidate.place === place || (kind !== 'variable' && candidate.place.source === place.source),
  );
}

function describeWindow(window: WindowCandidate, place: Place, context: ExplainContext): Written {
  const { kind, written: value, tokens, outcome } = window;
  const candidate = kind === 'flag' || kind === 'server' ? undefined : recorded(kind, place, context);
  const line = describeCandidate(candidate ?? { place, value, outcome: 'won' }, context);
  const named = { ...line, name: kind === 'key' ? undefined : NAMES[kind] };
  if (outcome === 'won') return { ...named, fate: 'won', why: undefined };
  if (!applies(line)) return named;
  if (outcome === 'ignored') return { ...named, fate: 'invalid', why: 'invalid: not read as a window' };
  const usable = context.resolution.compaction.candidates.find((other) => other.outcome !== 'ignored');
  if (usable === window && tokens === undefined) return { ...named, fate: 'won', why: undefined };
  if (usable?.kind === 'variable' || usable?.kind === 'flag') return beaten(named, NAMES[usable.kind]);
  return { ...named, fate: 'overridden', why: 'overridden' };
}

const MOST_WINDOWS = 20;

/** The windows that were written for the starting model, in whatever form. */
export function writtenWindows(context: ExplainContext): Written[] {
  return context.resolution.compaction.candidates
    .slice(0, MOST_WINDOWS)
    .flatMap((window) => (window.place ? describeWindow(window, window.place, context) : []));
}
