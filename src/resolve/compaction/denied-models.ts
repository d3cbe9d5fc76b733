import { isFamily } from '../../facts/models.ts';
import { type Catalogue, isAlias, plainName } from './catalogue.ts';
import { isOfFamily, isSameVersion, parseId, spellingsOf } from './model-ids.ts';

function blocks(entry: string, id: string): boolean {
  if (isFamily(entry)) return isOfFamily(id, entry);
  const [model, used] = [parseId(spellingsOf(entry).at(-1) ?? entry), parseId(id)];
  if (!model) return id === entry && !isAlias(entry);
  // An entry without a minor version blocks them all.
  return isSameVersion({ ...model, minor: model.minor ?? used?.minor }, used);
}

/** Whether an entry of `deniedModels` blocks a name. `overrides` are the managed ones. */
export function isDenied(
  catalogue: Catalogue,
  entries: readonly string[],
  overrides: Catalogue['overrides'],
  name: string,
): boolean {
  // An id that is not shaped like Anthropic's is blocked with any model that it is sent for.
  const sentFor = (id: string): string[] =>
    overrides.flatMap(([own, sent]) => (plainName(sent) === id ? plainName(own) : []));
  const forms = [name, catalogue.expand(name)]
    .map(plainName)
    .flatMap((id) => (parseId(id) ? id : [id, catalogue.identify(id).canonical, ...sentFor(id)]));
  return entries.some((entry) => forms.some((id) => blocks(entry, id)));
}
