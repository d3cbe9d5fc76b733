import { keyFact } from '../../src/facts/keys.ts';
import type { Json } from '../../src/model/json.ts';
import type { Release } from '../../src/model/release.ts';
import type { Report } from '../../src/model/rule.ts';
import type { Problem } from '../../src/model/validation.ts';
import { nearMiss } from '../../src/text/spelling.ts';
import { unquoted } from '../../src/text/unquoted.ts';

type Remedy = Pick<Report, 'help' | 'fix' | 'suggestion'>;

function write(value: Json, certain: boolean): Remedy {
  const description = `write ${JSON.stringify(value)}`;
  return { help: description, [certain ? 'fix' : 'suggestion']: { description, value } };
}

/** What to type in place of a rejected value. */
export function remedyFor(
  { path, kind, types = [], allowed }: Problem,
  value: Json | undefined,
  release: Release,
): Remedy {
  if (kind === 'missing') return { help: 'add what is missing, or remove the entry' };
  if (typeof value === 'string') {
    const meant = unquoted(value, types);
    const { minimum = -Infinity, maximum = Infinity } = keyFact(path, release) ?? {};
    if (typeof meant === 'boolean' || (meant !== undefined && meant >= minimum && meant <= maximum))
      return write(meant, true);
    const choice = allowed && nearMiss(value, allowed);
    if (choice) return write(choice, false);
    if (kind === 'type' && types.includes('array'))
      return { help: 'put it in a list: [ … ]', suggestion: { description: 'put it in a list', value: [value] } };
  }
  if (value === true && allowed?.length === 1) return write(allowed[0] as string, false);
  return { help: `${allowed ? 'write one of those' : 'mend the value'}, or remove it` };
}
