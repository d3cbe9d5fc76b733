// The model of a session for which nobody chose one.
import { FAMILIES, type Family, holds, isFamily, knownModels, PROVIDERS } from '../../facts/models.ts';
import { aliasVariable, type Catalogue, isAlias, plainName } from './catalogue.ts';
import { isSameVersion, parseId, withLongTag } from './model-ids.ts';
import type { ModelPolicy } from './model-policy.ts';
import { isFirstParty } from './provider.ts';
import { filled } from './variables.ts';

function providerDefault(catalogue: Catalogue, policy: ModelPolicy): string {
  const { configuration, provider } = catalogue;
  if (!isFirstParty(provider)) {
    // Someone who pins only Sonnet may have no access to Opus.
    const onlySonnet =
      (provider === 'bedrock' || provider === 'vertex') &&
      filled(configuration, aliasVariable('sonnet')) &&
      !filled(configuration, aliasVariable('opus'));
    const usual = PROVIDERS.find(({ name }) => name === provider)?.defaultAlias ?? 'opus';
    if (provider === 'mantle' && !configuration.release.has('mantle-default-follows-pin'))
      return catalogue.builtInTarget(usual);
    return catalogue.target(onlySonnet && !policy.isEnforced() ? 'sonnet' : usual);
  }
  const opus = catalogue.target('opus');
  const { fact } = catalogue.identify(opus);
  const useful =
    configuration.release.has('default-model-always-1m') || !(catalogue.isLong(fact) || fact?.noLongContext);
  return catalogue.longContextAllowed && useful ? withLongTag(opus) : opus;
}

function firstListed(catalogue: Catalogue, policy: ModelPolicy): string | undefined {
  const idOf = (entry: string): string => {
    const name = plainName(entry);
    const family = isAlias(name) ? catalogue.familyOf(name) : undefined;
    return family ? catalogue.builtInTarget(family) : name.includes('claude-') ? entry : `claude-${entry}`;
  };
  // An older release takes a future version for its stem, and then cannot use it.
  const exists = (id: string): boolean => {
    const [{ fact }, parsed] = [catalogue.identify(id), parseId(id.toLowerCase())];
    return parsed ? !fact || isSameVersion(parsed, parseId(fact.id)) : fact !== undefined;
  };
  const first = policy.listed?.map(idOf).find((id) => exists(id) && !catalogue.withholds(id) && policy.allows(id));
  return catalogue.overrides.find(([id]) => id === first && !catalogue.familyOf(id))?.[1] || first;
}

/** No variable moves it. */
function lastResort(catalogue: Catalogue): string {
  const { configuration, provider } = catalogue;
  if (provider === 'foundry') return catalogue.builtInTarget('sonnet');
  const named = knownModels(configuration.release).find((one) =>
    holds(one.lastResort, configuration.release, provider),
  );
  return named ? catalogue.idOf(named) : catalogue.builtInTarget('opus');
}

/** The best model that is left, going down from the blocked one's family. */
function stepDown(catalogue: Catalogue, policy: ModelPolicy, blocked: string): string | undefined {
  const { canonical } = catalogue.identify(blocked);
  const bestOf = (family: Family): string | undefined =>
    policy.allows(catalogue.target(family)) ? catalogue.target(family) : policy.newestAllowed(family);
  const ladder = FAMILIES.slice(1);
  const start = ladder.findIndex((family) => canonical.includes(family));
  for (const family of ladder.slice(start < 0 ? (canonical.includes('fable') ? 0 : 1) : start)) {
    const id = bestOf(family);
    if (id) return id;
  }
  const usable = (name: string): string | undefined => {
    if (isFamily(name)) return policy.newestAllowed(name) ?? bestOf(name);
    return name.includes('claude-') && policy.allows(catalogue.expand(name)) ? name : undefined;
  };
  return policy.listed?.map(plainName).map(usable).find(Boolean);
}

/** `blocked`: the policy leaves no model that could take its place, so Claude Code does not start. */
export function defaultModel(catalogue: Catalogue, policy: ModelPolicy): { id: string; blocked: boolean } {
  const usual = providerDefault(catalogue, policy);
  const id =
    policy.isEnforced() && !policy.allows(usual) ? (firstListed(catalogue, policy) ?? lastResort(catalogue)) : usual;
  const allowed = policy.blocks(id) ? stepDown(catalogue, policy, id) : id;
  return { id: allowed ?? id, blocked: !allowed };
}
