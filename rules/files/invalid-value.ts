import { formatPath, valueAt } from '../../src/model/json.ts';
import { defineRule } from '../../src/model/rule.ts';
import { describeCost } from '../../src/text/cost.ts';
import { remedyFor } from './remedy.ts';

export default defineRule({
  id: 'invalid-value',
  severity: 'error',
  summary: 'Claude Code rejects a value',
  docs: `What a wrong type or an unknown choice costs depends on the key and the scope. Most keys lose the whole file, so
\`"idleCompaction": "false"\` also turns off that file's deny rules and hooks. Some are dropped alone, often in silence. A
managed file is never lost over a value: the key is dropped, or takes its strictest setting.

\`--fix\` takes the quotes off a boolean or a number.`,
  fixable: true,
  examples: {
    fires: [
      { files: { user: { idleCompaction: 'false', permissions: { deny: ['Read(./.env)'] } } } },
      { files: { user: { effortLevel: 'max' } } },
    ],
    silent: [{ files: { user: { idleCompaction: false, env: { RETRIES: 3 } } } }],
  },
  check({ resolution, quote, report }) {
    for (const layer of resolution.layers)
      for (const problem of layer.problems) {
        const { path, kind, expected } = problem;
        const place = { source: layer, path };
        const value = valueAt(layer.written, path);
        const unquotable = kind === 'missing' || value === undefined || (typeof value === 'object' && value !== null);
        const fault = `${formatPath(path)} must be ${expected}${unquotable ? '' : `, not ${quote(place, value)}`}`;
        report({
          place,
          message: `${fault}: ${describeCost(layer, problem)}`,
          closedList: kind === 'enum' || kind === 'hook-event',
          habit: `${formatPath(path.filter((step) => typeof step === 'string'))} must be ${expected}`,
          ...remedyFor(problem, value, resolution.release),
        });
      }
  },
});
