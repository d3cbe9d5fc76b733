import type { Resolution } from '../../src/model/resolution.ts';
import type { Layer } from '../../src/model/source.ts';

export function stopsStart({ refusals }: Resolution, layer: Layer): boolean {
  return refusals.some(({ place }) => place.source === layer);
}
