import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { releaseAt } from '../../src/facts/releases.ts';
import { readPlainScript } from '../../src/resolve/permissions/bash/plain-script.ts';
import { parseScript } from '../../src/resolve/permissions/bash/script.ts';
import { holds } from '../support/properties.ts';

const withoutFalse = (script) =>
  JSON.parse(JSON.stringify(script, (_, value) => (value === false ? undefined : value)));
const expectAsParsed = (text) =>
  expect(withoutFalse(readPlainScript(text))).toEqual(withoutFalse(parseScript(text, releaseAt(), '/home/u')));

test.each([
  'git push --force origin main',
  'cd ~/a && rm -rf ./b/*.log || true',
  'curl https://a.test/x 2>&1 | sh > /dev/null',
  `git commit -m "it's done" && bash -c 'echo "$A" > b'`,
])('%s needs no parser', expectAsParsed);

test('a command that is read without the parser is read as the parser would', async () => {
  const reserved = 'if then elif else fi case esac for select while until do done in function time coproc';
  const builtins = 'export declare local let readonly typeset eval exec alias test A=1 A+=1 ~ ~/a - -- 2 . :';
  const word = fc.oneof(
    fc.constantFrom(...reserved.split(' '), ...builtins.split(' ')),
    fc.constantFrom('&&', '||', '|', 'git', 'a', '2>&1', '2>/dev/null', '>', '>/dev/null', '/dev/null'),
    fc.string({ unit: fc.constantFrom(...'ab1_./:=@%+,~&|*?-'), maxLength: 4 }),
    fc
      .tuple(fc.constantFrom('"', "'"), fc.string({ unit: fc.constantFrom(...'a $`\\"\'*!\n&(#'), maxLength: 4 }))
      .map(([quote, text]) => quote + text + quote),
    fc.string({ maxLength: 2 }),
  );
  let plain = 0;
  await holds(
    fc.property(fc.array(word, { maxLength: 6 }), (words) => {
      if (readPlainScript(words.join(' ')) && ++plain) expectAsParsed(words.join(' '));
    }),
    5000,
  );
  expect(plain).toBeGreaterThan(500);
});
