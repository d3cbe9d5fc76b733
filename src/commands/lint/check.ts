import type { IsSuppressed } from '../../config/suppressions.ts';
import type { Expectations } from '../../types/expectation.ts';
import type { Severity } from '../../types/finding.ts';
import { formatPath } from '../../types/json.ts';
import type { Config } from '../../types/linter-config.ts';
import type { MemoryFile } from '../../types/memory.ts';
import type { Presenter } from '../../types/presenter.ts';
import type { Resolution } from '../../types/resolution.ts';
import type { Report, Rule } from '../../types/rule.ts';
import { isComputed, type Place } from '../../types/source.ts';
import { fileName } from '../../util/path-text.ts';
import { onePerMistake, WEIGHT } from './overlap.ts';

/** A rule's report, with what the run adds to it. Nothing in it is masked yet. */
export interface RawFinding {
  rule: string;
  severity: Severity;
  subject: string;
  report: Report;
  /** Names the place, the same in every session and release. */
  placeKey: string;
  fatal: boolean;
}

export interface Inspection {
  resolution: Resolution;
  rules: readonly Rule[];
  config: Config;
  isSuppressed: IsSuppressed;
  presenter: Presenter;
  memory: () => readonly MemoryFile[];
  expectations?: Expectations;
}

const milder = (a: Severity, b: Severity = a): Severity => (WEIGHT[b] < WEIGHT[a] ? b : a);

function placeKey({ source, path, span }: Place): string {
  return `${source.path}\0${path.join('\0')}\0${span?.start ?? source.embeddedAt ?? ''}`;
}

function restsOnComputedValue({ place, dependsOn = [] }: Report): boolean {
  return [place, ...dependsOn].some((one) => one && isComputed(one));
}

function defaultSubject({ path, source }: Place): string {
  if (!path.length) return fileName(source.path);
  return path[0] === 'env' && path.length === 2 ? String(path[1]) : formatPath(path);
}

/** Tests whether what is at a place makes Claude Code skip the whole file. */
function fileSkipTest({ layers }: Resolution): (place: Place) => boolean {
  const causes = layers.flatMap((source) =>
    source.problems.filter(({ cost }) => cost.kind === 'file').map(({ path }) => placeKey({ source, path })),
  );
  const keys = new Set(causes);
  return (place) => ['broken', 'unreadable'].includes(place.source.content.kind) || keys.has(placeKey(place));
}

/** Rules that are off still run, so that turning one off does not uncover a vaguer finding of the same mistake. */
export function check(inspection: Inspection): RawFinding[] {
  const { resolution, rules, config, isSuppressed, presenter, memory, expectations } = inspection;
  const candidates: (RawFinding & { muted: boolean; level: Severity | 'off' })[] = [];
  const { quote, where, rule: showRule } = presenter;
  const skipsFile = fileSkipTest(resolution);
  for (const rule of rules) {
    const setting = config.rules?.[rule.id];
    const configured = Array.isArray(setting) ? setting[0] : setting;
    const configuredOptions = Array.isArray(setting) ? setting[1] : undefined;
    const report = (found: Report): void => {
      if (restsOnComputedValue(found)) return;
      const { place, atMost, subject = defaultSubject(place) } = found;
      const severity = milder(rule.severity, atMost);
      const file = place.source.origin === 'file' || place.source.origin === 'server' ? place.source.path : undefined;
      const level = isSuppressed({ rule: rule.id, subject, file }) ? 'off' : (configured ?? severity);
      const fatal = severity === 'error' && (rule.id === 'refuses-start' || skipsFile(place));
      const muted = level === 'off' || level === 'info';
      candidates.push({
        rule: rule.id,
        severity,
        subject,
        report: found,
        placeKey: placeKey(place) + (found.instance ?? ''),
        fatal,
        level,
        muted,
      });
    };
    const options = configuredOptions ? { ...rule.options, ...configuredOptions } : (rule.options ?? {});
    rule.check({ resolution, memory, expectations, quote, where, showRule, report, options });
  }
  return onePerMistake(candidates).flatMap((raw) => {
    const { level, report } = raw;
    if (level === 'off') return [];
    const listMayHaveGrown = report.closedList && resolution.release.extrapolated;
    return { ...raw, severity: milder(milder(level, report.atMost), listMayHaveGrown ? 'warning' : 'error') };
  });
}
