// The default model where `enforceAvailableModels` rules out the usual one. No variable moves it.
import { type Family, holds, knownModels } from '../../facts/models.ts';
import { aliasVariable, type Catalogue, isAlias, plainName } from './catalogue.ts';
import { hasLongTag, identify, normalized, providerId, withLongTag, withoutLongTag } from './model-ids.ts';
import type { ModelPolicy } from './model-policy.ts';
import { filled } from './variables.ts';

const DATED = /[-@]\d{8}$/;

/** What is sent for a model under the list's own `modelOverrides`. A `[1m]` stays where the model can use it. */
function sentFor(catalogue: Catalogue, policy: ModelPolicy, id: string, tagged: boolean): string {
  const canonical = (name: string): string => identify(name, catalogue.configuration.release).canonical;
  const sent = policy.overrides.find(([own]) => canonical(own) === canonical(id))?.[1].trim() || id;
  const opusElsewhere = canonical(sent).startsWith('claude-opus') && catalogue.lacksLongOpus();
  return tagged && !catalogue.identify(sent).fact?.noLongContext && !opusElsewhere ? withLongTag(sent) : sent;
}

/** The model that an entry of the list stands for, if it can be the default. */
function offeredBy(catalogue: Catalogue, policy: ModelPolicy, entry: string): string | undefined {
  const [name, tagged] = [plainName(entry), hasLongTag(entry)];
  const usable = (id: string): boolean => catalogue.isModelId(id) && policy.allows(id) && !catalogue.withholds(id);
  const family = isAlias(name) ? catalogue.familyOf(name) : undefined;
  if (family) {
    const id = catalogue.shippedTarget(family);
    return usable(id) ? sentFor(catalogue, policy, id, tagged) : undefined;
  }
  const full = name.startsWith('claude-') ? name : `claude-${name}`;
  if (catalogue.isRetiredOpus(full)) return sentFor(catalogue, policy, catalogue.shippedTarget('opus'), tagged);
  // On Foundry every name is that of a deployment.
  const isAnthropicName = catalogue.provider !== 'foundry' && /^claude-|^[a-z]+-\d/.test(name);
  if (!isAnthropicName || DATED.test(full)) {
    const id = isAnthropicName ? full + entry.trim().slice(name.length) : entry.trim();
    return usable(id) ? id : undefined;
  }
  // An older release takes a future version for its stem, and then cannot use it.
  const { release } = catalogue.configuration;
  const isExact = identify(full, release).canonical === normalized(full, release);
  return isExact && usable(full) ? sentFor(catalogue, policy, full, tagged) : undefined;
}

export function enforcedDefault(catalogue: Catalogue, policy: ModelPolicy, family: Family, usual: string): string {
  const { configuration, provider } = catalogue;
  const { release } = configuration;
  const previous = knownModels(release).find(
    ({ id, previousDefault }) => id.includes(family) && holds(previousDefault, release, provider),
  );
  const id = previous ? providerId(previous, provider) : catalogue.shippedTarget(family);
  const builtIn = id === withoutLongTag(usual) ? usual : sentFor(catalogue, policy, id, hasLongTag(usual));
  const isPinned = filled(configuration, aliasVariable(family)) !== undefined;
  const comesFirst = isPinned ? catalogue.isRetiredOpus(plainName(usual)) : previous !== undefined;
  if (comesFirst && policy.allows(id)) return builtIn;
  return policy.listed?.map((entry) => offeredBy(catalogue, policy, entry)).find(Boolean) ?? builtIn;
}
