import { RULE_LISTS } from '../../types/permissions.ts';
import { changedLines } from './changed-lines.ts';
import { type Draft, Drafts } from './drafts.ts';
import { editBytes } from './edit-bytes.ts';
import { contentOf } from '../../input/read-source.ts';
import { UsageError } from '../../types/errors.ts';
import type { Finding, LintResult } from '../../types/finding.ts';
import type { FileFix } from '../../types/fix.ts';
import type { Host } from '../../types/host.ts';
import type { TextEdit } from '../../types/source.ts';
import { countRules } from '../../resolve/settings/describe-consequence.ts';
import { createPresenter } from '../../output/presenter.ts';
import { formatPath, memberNames } from '../../types/json.ts';
import type { Presenter } from '../../types/presenter.ts';
import { listOf } from '../../util/wording.ts';
import { looseValues } from './loosened.ts';
import { lint } from '../lint/index.ts';
import type { Options } from '../subject.ts';

export interface FixPlan {
  fixes: FileFix[];
  /** What a lint reports before the fixes, and after them. */
  before: LintResult;
  after: LintResult;
}

/** One fix can uncover another, as a trailing comma hides all values, and a file's keys move one at a time. */
const MOST_PASSES = 50;

/** A fix is applied whole or not at all. One that overlaps an earlier one waits for the next pass. */
function fixOnce(findings: readonly Finding[], drafts: Drafts): boolean {
  const batches = new Map<Draft, { edits: TextEdit[]; taken: Uint8Array }>();
  for (const { rule, subject, file = '', fix } of findings) {
    const draft = fix && drafts.of(file);
    if (!draft) continue;
    const batch = batches.get(draft) ?? { edits: [], taken: new Uint8Array(draft.after.length + 1) };
    batches.set(draft, batch);
    if (fix.edits.some(({ start, end }) => batch.taken.subarray(start, end + 1).includes(1))) continue;
    for (const edit of fix.edits) {
      batch.edits.push(edit);
      batch.taken.fill(1, edit.start, edit.end + 1);
    }
    draft.repairs.add(rule === 'invalid-json' ? fix.description : `${subject}: ${fix.description}`);
    draft.path = file;
  }
  for (const [draft, { edits }] of batches) draft.after = editBytes(draft.after, edits);
  return batches.size > 0;
}

/** `2 deny rules, 1 hook, model and statusLine` */
function describeContents(bytes: Uint8Array, presenter: Presenter): string {
  const content = contentOf(bytes, 'user');
  const settings = content.kind === 'json' ? content.value : {};
  const { permissions } = settings;
  const modes = memberNames(permissions).filter((key) => !RULE_LISTS.some((list) => list === key));
  const keys = Object.keys(settings).filter((key) => !['permissions', 'hooks', '$schema'].includes(key));
  const parts = [...countRules(settings), ...modes.map((key) => `permissions.${key}`), ...keys];
  return presenter.prose(listOf(parts)) || 'no settings';
}

function pathsWith(status: string, { files }: LintResult): Set<string> {
  return new Set(files.filter((file) => file.status === status).map(({ path }) => path));
}

/** Works out the fixes whose intent is certain. It writes nothing: `replaceFile` does. */
export function fix(host: Host, options: Options = {}): FixPlan {
  if (options.paths?.includes('-')) throw new UsageError('--fix needs a file: it cannot change standard input');
  const named = new Set(options.paths?.map((path) => host.path.resolve(host.cwd, path)));
  const mayChange = ({ scope, file = '' }: Finding): boolean => scope !== 'managed' || named.has(file);
  const drafts = new Drafts(host);
  const before = lint(drafts.host, options);
  let after = before;
  for (let pass = 0; pass < MOST_PASSES && fixOnce(after.findings.filter(mayChange), drafts); pass++)
    after = lint(drafts.host, options);

  const changed = drafts.changed();
  if (!changed.length) return { fixes: [], before, after };

  const presenter = createPresenter(host, options.reveal);
  const [wasSkipped, isLoaded] = [pathsWith('lost', before), pathsWith('loaded', after)];
  const looseBefore = looseValues(host, options);
  const loosened = [...looseValues(drafts.host, options)].flatMap(([id, value]) => (looseBefore.has(id) ? [] : value));
  const fixes = changed.map((draft): FileFix => {
    const isRestored = wasSkipped.has(draft.path) && isLoaded.has(draft.path);
    const loosens = loosened
      .filter(({ place }) => drafts.of(place.source.path) === draft)
      .map(({ path, place, value }) => `${formatPath(path)}: ${presenter.quote(place, value)}`);
    return {
      ...draft,
      repairs: [...draft.repairs],
      restores: isRestored ? describeContents(draft.after, presenter) : undefined,
      loosens: [...new Set(loosens)],
      lines: changedLines(draft.before, draft.after, options.reveal),
    };
  });
  return { fixes, before, after };
}
