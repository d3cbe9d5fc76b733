// The hand-written readers of src/validate, against what every release kept of the same values.
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { KNOWN_VERSIONS, releaseAt } from '../../src/facts/releases.ts';
import { validateSettings } from '../../src/validate/index.ts';
import { readCases } from '../../tools/cases/case.ts';
import { answerAt } from '../../tools/learn/specimens.ts';

function predicted({ scope, key, value }, version) {
  const { accepted, problems } = validateSettings({ [key]: value }, { scope, release: releaseAt(version) });
  if (problems.some(({ cost }) => cost.kind === 'file')) return { lost: true };
  return accepted[key] === undefined ? {} : { value: accepted[key] };
}

const specimens = readCases('test/validate/specimens.jsonl');

test.each(specimens.map((specimen, index) => [index + 1, specimen.key, specimen]))(
  'specimen %i, of %s, is read as each release reads it',
  (_line, _key, specimen) => {
    const wrong = KNOWN_VERSIONS.filter(
      (version) => !isDeepStrictEqual(predicted(specimen, version), answerAt(specimen, version)),
    );
    expect(wrong).toEqual([]);
  },
);
