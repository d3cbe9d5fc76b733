// Lists where cclint disagrees with a case.
import { isDeepStrictEqual } from 'node:util';
import { compareVersions } from '../../src/facts/releases.ts';
import { type Finding, type Overview, show } from '../../src/index.ts';
import type { Case, Expectation, Observed } from './case.ts';
import { hostOf } from './memory-host.ts';
import { optionsOf, runCase } from './run.ts';

function differs(name: string, got: unknown, wanted: unknown): string[] {
  return isDeepStrictEqual(got, wanted)
    ? []
    : [`${name}: got ${JSON.stringify(got)}, wanted ${JSON.stringify(wanted)}`];
}

/** Without what a provider, a date or `[1m]` adds. */
function familyOf(model: string = ''): string {
  const id = model.toLowerCase().replace('[1m]', '').replaceAll('.', '-');
  return id.slice(Math.max(0, id.indexOf('claude-'))).replace(/(?:[-@]\d{8})?(?:-v\d+(?::\d+)?)?$/, '');
}

/** The stand-in for a bad AWS pair is a variable that never exists, named after a checksum of the bad value. */
function withoutChecksums(value: unknown): unknown {
  return value && JSON.parse(JSON.stringify(value).replace(/(_INVALID_PAIR_\w+?)_[\dA-F]{8}_/g, '$1_'));
}

function settingsFaults(observed: Observed, { starts, compaction, files, settings }: Overview): string[] {
  if (observed.refusedToStart || !starts) return differs('starts', starts, !observed.refusedToStart);
  // A recording cannot name inline settings among the lost files.
  const lost = files
    .filter(({ status, scope, path }) => status === 'lost' && scope !== 'managed' && path.startsWith('/'))
    .map(({ path }) => path);
  const keys = observed.effective ? [...new Set([...Object.keys(settings), ...Object.keys(observed.effective)])] : [];
  return [
    ...differs('model', familyOf(compaction.model), familyOf(observed.model)),
    ...differs('window', compaction.window, observed.window),
    ...differs('enabled', compaction.enabled, observed.autoCompact),
    ...differs('threshold', compaction.threshold, observed.threshold),
    ...(observed.lost ? differs('lost files', [...new Set(lost)].sort(), observed.lost) : []),
    ...keys.flatMap((key) =>
      differs(`settings.${key}`, withoutChecksums(settings[key]), withoutChecksums(observed.effective?.[key])),
    ),
  ];
}

/** A screen adds the model or a state to some labels. */
const rowName = (label: string): string => label.replace(/(?:: | · | \((?:Opus|Sonnet|Haiku|Fable)).*$/, '');

/** A few rows may be unknown, but not those of compaction once they need no server-side flag. */
function rowFaults({ rows: labels = [], locked, overridden }: Observed, release: string, { rows }: Overview): string[] {
  const states = new Map(rows.toReversed().map(({ label, state }) => [rowName(label), state]));
  const seen = new Map(rows.filter(({ group }) => !group).map(({ label }) => [rowName(label), 'hidden']));
  for (const label of labels)
    seen.set(rowName(label), locked?.includes(label) ? 'locked' : overridden?.includes(label) ? 'overridden' : 'shown');
  const mustKnow = (name: string): boolean =>
    /^(?:Auto-compact|Idle)/.test(name) && compareVersions(release, '2.1.314') >= 0;
  const unknown = labels.filter((label) => states.get(rowName(label)) === 'unknown');
  return [
    ...[...seen].flatMap(([name, state]) =>
      states.get(name) === 'unknown' && !mustKnow(name) ? [] : differs(name, states.get(name), state),
    ),
    ...(unknown.length > labels.length * 0.15 ? [`too many rows are unknown: ${unknown.join(', ')}`] : []),
  ];
}

function findingFaults(setup: Case, { findings: wanted = [], clean, secret }: Expectation): string[] {
  const { status, stdout, stderr } = runCase(setup, ['--format', 'json', ...(setup.paths ?? [])]);
  if (status > 1) return [stderr.trim()];
  const { findings } = JSON.parse(stdout) as { findings: (Finding & Record<string, unknown>)[] };
  const raised = findings.map(({ rule, severity, subject }) => `${rule} (${severity}) on ${subject}`).join('; ');
  const missed = wanted.filter(({ about = '', file = '', ...fields }) => {
    const onTopic = findings.filter((found) => `${found.subject} ${found.message} ${found.file}`.includes(about));
    const inFile = onTopic.filter((found) => (found.file ?? '').endsWith(file));
    return !inFile.some((found) => Object.entries(fields).every(([name, value]) => found[name] === value));
  });
  return [
    ...missed.map((finding) => `missed ${JSON.stringify(finding)}; raised ${raised || 'nothing'}`),
    ...(clean && raised ? [`false alarm: ${raised}`] : []),
    ...(secret && (stdout + stderr).includes(secret) ? ['printed the secret'] : []),
    ...differs('exit status', status, Number(findings.some(({ severity }) => severity === 'error'))),
  ];
}

/** Empty where cclint agrees with the case's recording or expectation. */
export function faultsOf(setup: Case): string[] {
  const { expect, observed = {}, tokens, release } = setup;
  if (expect && !expect.idle) return findingFaults(setup, expect);
  const shown = show(hostOf(setup), { ...optionsOf(setup), reveal: true });
  if (expect?.idle) return differs('idle', shown.idle, { ...shown.idle, ...expect.idle });
  if (observed.rows) return rowFaults(observed, release, shown);
  if (!tokens || observed.refusedToStart) return settingsFaults(observed, shown);
  const { firesAt } = shown.compaction;
  return differs(
    `compacts at ${tokens}, firing at ${firesAt}`,
    firesAt !== null && tokens >= firesAt,
    observed.compacted,
  );
}
