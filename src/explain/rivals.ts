// A key's winner among the settings files may still lose to a variable or a flag.
import { variableFact } from '../facts/variables.ts';
import type { Candidate, VariableSetting } from '../model/configuration.ts';
import type { Written } from '../model/explanation.ts';
import { formatPath, type KeyPath } from '../model/json.ts';
import { WINDOW_KEY } from '../resolve/compaction/written-windows.ts';
import type { ExplainContext } from './context.ts';
import { takesEffect } from './reading.ts';
import { writtenWindows } from './windows.ts';
import { applies, beaten, describeCandidate } from './written.ts';

function shadowing(key: string, { resolution }: ExplainContext): VariableSetting[] {
  return resolution.variableSettings.filter(({ name, outcome, value }) => {
    const fact = outcome === 'won' ? variableFact(name) : undefined;
    return fact?.shadows === key && resolution.release.covers(fact) && takesEffect(fact, value);
  });
}

function flagFor(key: string, context: ExplainContext): Written[] {
  const { launch, flagPlace } = context.resolution;
  if (key !== 'model' || !launch.model) return [];
  return [
    {
      ...describeCandidate({ place: flagPlace('model'), value: launch.model, outcome: 'won' }, context),
      name: '--model',
    },
  ];
}

/** Highest precedence first. */
export function rivalsOf(path: KeyPath, candidates: readonly Candidate[], context: ExplainContext): Written[] {
  const key = formatPath(path);
  const own = candidates.map((candidate) => describeCandidate(candidate, context));
  if (key === WINDOW_KEY) return [...writtenWindows(context), ...own.filter(({ origin }) => origin.scope === 'global')];
  const variables = shadowing(key, context).map((one) => ({ ...describeCandidate(one, context), name: one.name }));
  const [winner, ...others] = [...flagFor(key, context), ...variables];
  if (!winner?.name) return own;
  const { name } = winner;
  return [winner, ...[...others, ...own].map((line) => (applies(line) ? beaten(line, name) : line))];
}
