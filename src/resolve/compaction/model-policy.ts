import { type Family, holds, isFamily, knownModels } from '../../facts/models.ts';
import type { Json } from '../../model/json.ts';
import { type Catalogue, isAlias, plainName } from './catalogue.ts';
import { isSameVersion, parseId } from './model-ids.ts';
import { usesAnthropicIds } from './provider.ts';

function namesIn(list: Json | undefined): string[] | undefined {
  return Array.isArray(list) ? list.filter((name) => typeof name === 'string') : undefined;
}

/** Lists take `opus-4-8` for `claude-opus-4-8`. */
function spellingsOf(entry: string): string[] {
  return entry.startsWith('claude-') ? [entry] : [entry, `claude-${entry}`];
}

function isOfFamily(id: string, family: string): boolean {
  return id.split(/[^a-z]/).includes(family);
}

/** Which models `availableModels` and `deniedModels` let a session use. */
export class ModelPolicy {
  /** As written; undefined where there is no list. */
  readonly listed: readonly string[] | undefined;
  private readonly catalogue: Catalogue;
  private readonly entries: readonly string[];
  private readonly denied: readonly string[];
  private readonly exact: boolean;
  /** A managed list is read through managed `modelOverrides` alone. */
  private readonly overrides: Catalogue['overrides'];

  constructor(catalogue: Catalogue) {
    const { configuration } = catalogue;
    const list = configuration.key('availableModels');
    this.catalogue = catalogue;
    this.listed = namesIn(list.value);
    this.entries = this.listed?.map(plainName) ?? [];
    this.denied = namesIn(configuration.key('deniedModels').value)?.map(plainName) ?? [];
    this.exact = configuration.key('availableModelsMatch').value === 'exact';
    this.overrides = list.winner?.place.source.scope === 'managed' ? this.managedOverrides() : catalogue.overrides;
  }

  allows(name: string): boolean {
    if (this.denies(name)) return false;
    if (!this.listed) return true;
    const plain = plainName(name);
    const original = this.overrides.find(([, target]) => plainName(target) === plain)?.[0];
    const id = plainName(original ?? (isAlias(plain) ? this.catalogue.expand(plain) : plain));
    const builtIn = isFamily(plain) && id === plainName(this.catalogue.builtInTarget(plain));
    return this.entries.some((entry) => {
      if (!isFamily(entry)) return (entry === plain && !isAlias(plain)) || this.matches(entry, id);
      return !this.isNarrowed(entry) && (isOfFamily(id, entry) || (builtIn && entry === plain));
    });
  }

  /** Someone who asks for an id may have it if it is listed, though `modelOverrides` uses it for a model that is not. */
  listsAsSent(id: string): boolean {
    if (!this.catalogue.configuration.release.has('override-target-listed-as-sent')) return false;
    return !this.denies(id) && this.entries.some((entry) => !isAlias(entry) && this.matches(entry, plainName(id)));
  }

  /** Whether even the default model has to give way. A list alone does not bind the default. */
  blocks(name: string): boolean {
    return this.denies(name) || (this.exact && this.entries.length > 0 && !this.allows(name));
  }

  /** Whether the default model must be on the list. Where there are managed settings, only they can ask for that. */
  isEnforced(): boolean {
    const { configuration } = this.catalogue;
    const droppedCounts = configuration.release.has('dropped-policy-key-counts');
    const managed = configuration.layers.some(
      ({ scope, accepted, written }) =>
        scope === 'managed' &&
        (Object.keys(accepted).length > 0 || (droppedCounts && Object.values(written).some((value) => value !== null))),
    );
    const counts = (key: string): boolean =>
      !managed || configuration.key(key).winner?.place.source.scope === 'managed';
    const asked = configuration.key('enforceAvailableModels').value === true;
    return asked && this.entries.length > 0 && counts('enforceAvailableModels') && counts('availableModels');
  }

  newestAllowed(family: Family): string | undefined {
    const { provider, configuration } = this.catalogue;
    if (provider === 'foundry') return undefined;
    return knownModels(configuration.release)
      .filter((model) => model.id.includes(family) && !holds(model.retired, configuration.release, provider))
      .filter((model) => !(model.replacedByOpus && usesAnthropicIds(provider)))
      .map((model) => this.catalogue.idOf(model))
      .findLast((id) => this.allows(id));
  }

  private managedOverrides(): Catalogue['overrides'] {
    const { configuration, overrides } = this.catalogue;
    return overrides.filter(([id]) => configuration.key('modelOverrides', id).winner?.place.source.scope === 'managed');
  }

  /** A family's name stops standing for all of it once the list names one of its versions. */
  private isNarrowed(family: Family): boolean {
    return this.entries.some((entry) => !isFamily(entry) && entry.split('-').includes(family));
  }

  private matches(entry: string, id: string): boolean {
    const family = isAlias(entry) ? this.catalogue.familyOf(entry) : undefined;
    if (family) return !this.exact && plainName(this.catalogue.builtInTarget(family)) === id;
    return spellingsOf(entry).some((prefix) => {
      if (id === prefix) return true;
      if (!id.startsWith(`${prefix}-`)) return false;
      const parsed = parseId(id);
      return !this.exact || (parsed !== undefined && !parsed.trailer && isSameVersion(parsed, parseId(prefix)));
    });
  }

  private denies(name: string): boolean {
    if (!this.denied.length) return false;
    const ids = [name, this.catalogue.expand(name)].map(plainName);
    const forms = [...ids, ...ids.map((id) => this.catalogue.identify(id).canonical)];
    return this.denied.some((entry) =>
      forms.some((id) => {
        if (isFamily(entry)) return isOfFamily(id, entry);
        const [model, used] = [parseId(spellingsOf(entry).at(-1) ?? entry), parseId(id)];
        if (!model) return id === entry && !isAlias(entry);
        // An entry without a minor version blocks them all.
        return isSameVersion({ ...model, minor: model.minor ?? used?.minor }, used);
      }),
    );
  }
}
