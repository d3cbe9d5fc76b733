import type { JsonObject } from '../../src/types/json.ts';
import { defineRule, type Example } from '../../src/types/rule.ts';
import { isComputed, type Place } from '../../src/types/source.ts';
import { callFailure, valueFailure } from './failures.ts';

/** Failures past this many in one configuration get no near miss and no suggested rule, which keeps the time linear. */
const MOST_IN_DETAIL = 25;

const example = (expect: JsonObject, project: JsonObject): Example => ({
  files: { 'project/.cclintrc.json': { expect }, project },
});

export default defineRule({
  id: 'expectation-failed',
  severity: 'error',
  summary: 'A call or a value is not what `expect` in the config requires',
  docs: `The config's \`expect\` lists calls that must be denied, asked about or allowed, and values that must hold. The finding
points at the responsible setting, or at the expectation where there is none. What cclint cannot tell never counts as met.

See [Expectations](../expectations.md).`,
  examples: {
    fires: [
      example({ deny: ['Bash(git push origin main)'] }, { permissions: { allow: ['Bash(git *)'] } }),
      example({ deny: ['Read(.env)'] }, {}),
      example({ values: { 'settings.disableAllHooks': false } }, { disableAllHooks: true }),
    ],
    silent: [
      example({ deny: ['Bash(git push origin main)'] }, { permissions: { deny: ['Bash(git push *)'] } }),
      example({ values: { 'compaction.window': 400000 } }, { autoCompactWindow: 400000 }),
    ],
  },
  check(context) {
    const { expectations, resolution, report, where } = context;
    if (!expectations) return;
    const { all, file, locate, isReported } = expectations;
    const skipped = resolution.layers.filter(({ status }) => status === 'lost');
    let failed = 0;
    for (const expectation of all) {
      const inDetail = failed < MOST_IN_DETAIL;
      const failure =
        expectation.kind === 'call' ? callFailure(expectation, context, inDetail) : valueFailure(expectation, context);
      if (!failure) continue;
      failed++;
      const { responsible, subject, message } = failure;
      const written = locate(expectation.path);
      const isBlamed = responsible && isReported(responsible) && !isComputed(responsible);
      const place: Place = (isBlamed ? responsible : (written ?? file)) ?? resolution.flagPlace('settings');
      const isEmpty = !file && !resolution.wholeMachine;
      const related = [
        { place: written, message: 'the expectation' },
        { place: responsible, message: 'the responsible setting' },
        ...skipped.map((source) => ({ place: { source, path: [] }, message: 'Claude Code skips this file' })),
        { place: responsible || skipped.length ? undefined : file, message: 'the settings that were checked' },
      ].filter((other): other is { place: Place; message: string } => !!other.place && other.place !== place);
      const fixFile = skipped[0] && `fix ${where({ source: skipped[0], path: [] })} first`;
      const help = isEmpty ? 'no settings file was found for it; add one, or name it in expect.files' : failure.help;
      const instance = `${expectation.path.join('.')} ${isBlamed ? '' : file?.source.path}`;
      report({ place, subject, message, help: fixFile ?? help, related, instance });
    }
  },
});
