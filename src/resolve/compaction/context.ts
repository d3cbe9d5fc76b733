import { LONG_CONTEXT, STANDARD_CONTEXT } from '../../facts/models.ts';
import type { Place } from '../../model/source.ts';
import { type Catalogue, DISABLE_1M } from './catalogue.ts';
import { hasLongTag, withoutLongTag } from './model-ids.ts';
import { readTokenLimit } from './numbers.ts';
import { switchedOn } from './variables.ts';

export const MAX_CONTEXT = 'CLAUDE_CODE_MAX_CONTEXT_TOKENS';

export interface Context {
  tokens: number;
  /** The variable that changed it. */
  place?: Place;
}

/** The size that Claude Code believes a model's context to have. */
export function contextOf(catalogue: Catalogue, id: string): Context {
  const { configuration, longContextAllowed } = catalogue;
  const { release } = configuration;
  const setting = configuration.variable(MAX_CONTEXT);
  const tokens = readTokenLimit(setting?.value, release);
  const stated = tokens === undefined ? undefined : { tokens, place: setting?.place };
  if (stated && switchedOn(configuration, 'DISABLE_COMPACT')) return stated;

  const { canonical, fact } = catalogue.identify(id);
  if ((hasLongTag(id) && longContextAllowed) || catalogue.isLong(fact)) return { tokens: LONG_CONTEXT };
  const foreign = !canonical.startsWith('claude-') || withoutLongTag(id.toLowerCase()) !== canonical;
  if (stated && !fact && (foreign || release.has('max-context-for-unknown-claude'))) return stated;

  const assumedLong = !fact && release.has('unknown-models-1m');
  if (assumedLong && longContextAllowed) return { tokens: LONG_CONTEXT };
  const held = assumedLong || hasLongTag(id) || fact?.context !== undefined;
  return { tokens: STANDARD_CONTEXT, place: held ? switchedOn(configuration, DISABLE_1M)?.place : undefined };
}
