import type { Answer, Excerpt, Origin } from '../model/explanation.ts';
import type { MemoryFile } from '../model/memory.ts';
import type { Presenter } from '../model/presenter.ts';
import type { Resolution } from '../model/resolution.ts';
import type { Rule } from '../model/rule.ts';
import type { Layer, Place } from '../model/source.ts';

export interface ExplainContext {
  resolution: Resolution;
  rules: readonly Rule[];
  memory(): readonly MemoryFile[];
  presenter: Presenter;
}

export function originOf(place: Place, presenter: Presenter): Origin {
  return { ...presenter.locate(place), where: presenter.where(place) };
}

/** Only the items that are kept are described, since that takes a look-up of their lines. */
export function excerpt<Item, Shown>(
  items: readonly Item[],
  most: number,
  show: (item: Item) => Shown,
): Excerpt<Shown> {
  return { items: items.slice(0, most).map(show), omitted: Math.max(0, items.length - most) };
}

function layerNotice({ status, content, path, note }: Layer, presenter: Presenter): string[] {
  const name = presenter.shortPath(path);
  if (status === 'lost') return [`Claude Code skips ${name} whole; run cclint to see why.`];
  const uninspected = content.kind === 'skipped' || content.kind === 'past-limit';
  return uninspected ? [`Not inspected: ${name}${note ? ` (${presenter.prose(note)})` : ''}.`] : [];
}

const MOST_NOTICES = 10;

/** The part that every explanation of this machine has. */
export function answer(summary: string, { resolution, presenter }: ExplainContext): Answer {
  const refusals = resolution.refusals.map(
    ({ place, cause, help }) =>
      `Claude Code would not start: ${cause ?? `it rejects ${presenter.where(place)}`}${help ? `; ${help}` : ''}.`,
  );
  const notices = [...refusals, ...resolution.layers.flatMap((layer) => layerNotice(layer, presenter))];
  return { claudeVersion: resolution.release.version, summary, notices: [...new Set(notices)].slice(0, MOST_NOTICES) };
}

export function releaseName({ resolution }: ExplainContext): string {
  return `Claude Code ${resolution.release.version}`;
}
