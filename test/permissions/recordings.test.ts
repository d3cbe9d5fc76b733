// Recorded tool calls. Each configuration is resolved once, which is far quicker than one run of the command per call.
import { describe, expect, test } from 'vitest';
import { parseCommand } from '../../src/adapters/cli/arguments.ts';
import { resolve } from '../../src/index.ts';
import { flagsOf, readCases } from '../../tools/cases/case.ts';
import { hostOf } from '../../tools/cases/memory-host.ts';

function compare(file) {
  return readCases(`test/permissions/${file}`).flatMap((setup) => {
    const host = hostOf(setup);
    const { options } = parseCommand([...flagsOf(setup), '--print', '--claude-version', setup.release], host);
    const { decide, hooks } = resolve(host, options);
    const mark = ({ command }) => command.split(' ')[1];
    // Which other hooks run depends on how the call ends.
    const compared = hooks.all.filter(({ event }) => event === 'PreToolUse').map(mark);
    const outcome = (decision, rule, marks) =>
      [decision, rule ?? [], marks.filter((name) => compared.includes(name)).sort()].flat().join(' ');
    return setup.calls.map((call, at) => {
      const [verdict, observed] = [decide(call), setup.observed.calls[at]];
      const marks = verdict.hooks.filter(({ runs }) => runs).map(({ hook }) => mark(hook));
      return {
        name: `${setup.id}@${setup.release} ${call.tool} ${JSON.stringify(Object.values(call.input)[0])}`,
        predicted: outcome(verdict.decision, observed.rule && verdict.rule?.text, marks),
        recorded: outcome(observed.decision, observed.rule, observed.hooks),
        isFalseAssurance: observed.decision === 'allow' && verdict.rule !== undefined && verdict.rule.list !== 'allow',
      };
    });
  });
}

const differing = (results) => results.filter(({ predicted, recorded }) => predicted !== recorded);

test('cclint agrees with every everyday call', () => {
  const results = compare('calls.jsonl');
  expect(results).toHaveLength(2044);
  expect(differing(results)).toEqual([]);
});

test('cclint agrees with every call of the kind made in a coding session', () => {
  const results = compare('sessions.jsonl');
  expect(results).toHaveLength(3201);
  expect(differing(results)).toEqual([]);
});

// From 2.1.232 to 2.1.267 print mode reports a question as a refusal, so there its wording tells the two apart.
describe('at the edges of the matcher, and on both sides of each change between releases', () => {
  const results = compare('recordings.jsonl');

  test('no rule is said to stop a call that ran', () => {
    expect(results.filter(({ isFalseAssurance }) => isFalseAssurance)).toEqual([]);
  });

  test('only the listed calls are unknown or differ', async () => {
    const lines = differing(results).map(
      ({ name, predicted, recorded }) => `${name}: ${predicted}, but recorded ${recorded}\n`,
    );
    await expect(lines.join('')).toMatchFileSnapshot('differences.txt');
  });
});
