import { PROVIDERS } from '../../facts/models.ts';
import type { ModelChoice } from '../../model/compaction.ts';
import type { Configuration } from '../../model/configuration.ts';
import type { Place } from '../../model/source.ts';
import { aliasVariable, type Catalogue, plainName } from './catalogue.ts';
import { withLongTag } from './model-ids.ts';
import { isFirstParty } from './provider.ts';
import { filled } from './variables.ts';

export const MODEL_VARIABLE = 'ANTHROPIC_MODEL';
export const DEFAULT_MODEL_VARIABLE = 'ANTHROPIC_DEFAULT_MODEL';

interface Wish {
  value: string;
  place?: Place;
}

function wishOf(configuration: Configuration): Wish | undefined {
  const { model } = configuration.launch;
  if (model) return { value: model, place: configuration.flagPlace('model') };
  const { value, winner } = configuration.key('model');
  const key = typeof value === 'string' && value ? { value, place: winner?.place } : undefined;
  return filled(configuration, MODEL_VARIABLE) ?? key;
}

function builtInDefault(catalogue: Catalogue): string {
  const { configuration, provider } = catalogue;
  if (!isFirstParty(provider)) {
    // Someone who pins only Sonnet may have no access to Opus.
    const onlySonnet = filled(configuration, aliasVariable('sonnet')) && !filled(configuration, aliasVariable('opus'));
    return catalogue.target(
      onlySonnet ? 'sonnet' : (PROVIDERS.find(({ name }) => name === provider)?.defaultAlias ?? 'opus'),
    );
  }
  const opus = catalogue.target('opus');
  const needless =
    !configuration.release.has('default-model-always-1m') && catalogue.isLong(catalogue.identify(opus).fact);
  return catalogue.longContextAllowed && !needless ? withLongTag(opus) : opus;
}

function defaultOf(catalogue: Catalogue): Wish {
  const { configuration } = catalogue;
  const variable = configuration.release.has('default-model-variable') && filled(configuration, DEFAULT_MODEL_VARIABLE);
  if (variable && !['default', 'inherit', 'opusplan', 'haiku'].includes(plainName(variable.value))) return variable;
  return { value: builtInDefault(catalogue) };
}

/** The model that a session starts with, or would with `--model asked`. */
export function chooseModel(catalogue: Catalogue, asked?: string): ModelChoice {
  const wish: Wish | undefined = asked === undefined ? wishOf(catalogue.configuration) : { value: asked };
  const chosen = wish && wish.value.trim().toLowerCase() !== 'default' ? wish : defaultOf(catalogue);
  const id = catalogue.expand(chosen.value);
  const { canonical, fact } = catalogue.identify(id);
  return { id, canonical, known: fact !== undefined, provider: catalogue.provider, place: chosen.place };
}
