// Decides which configurations each expectation applies to. docs/expectations.md has the reasons.
import ignore from 'ignore';
import { expectBlocks } from '../../config/expectations.ts';
import { configLocator } from '../../config/places.ts';
import { looksLikeDotfiles } from '../../input/repository/discover.ts';
import { parseCall } from '../../resolve/permissions/call-text.ts';
import type { Session } from '../../types/configuration.ts';
import type { Expectation, Expectations, ExpectBlock } from '../../types/expectation.ts';
import type { KeyPath } from '../../types/json.ts';
import { RULE_LISTS } from '../../types/permissions.ts';
import type { Release } from '../../types/release.ts';
import { isSettingsScope, type Place, type Source } from '../../types/source.ts';
import { lazy } from '../../util/lazy.ts';
import { pathWithin } from '../../util/relative-path.ts';
import type { Options, Subject } from '../subject.ts';

export interface ExpectationPlan {
  /** The subject's sessions, and an empty one for the expectations that would otherwise apply to nothing. */
  sessionsAt(release: Release): Session[];
  appliedTo(session: Session): Expectations | undefined;
  notices: string[];
}

function readBlock(block: ExpectBlock, at: KeyPath): Expectation[] {
  const { mode, values = {} } = block;
  const calls = RULE_LISTS.flatMap((decision) =>
    (block[decision] ?? []).map((text, index): Expectation => {
      return { kind: 'call', text, call: parseCall(text), decision, mode, path: at.concat(decision, index) };
    }),
  );
  return calls.concat(
    Object.entries(values).map(([field, value]) => ({ kind: 'value', field, value, path: [...at, 'values', field] })),
  );
}

const isSettingsFile = ({ scope, origin, stray, content }: Source): boolean =>
  isSettingsScope(scope) && (origin === 'file' || origin === 'stdin') && !stray && content.kind !== 'skipped';

export function planExpectations(subject: Subject, options: Options): ExpectationPlan {
  const { host, sessionsAt, targets, releases } = subject;
  if (!options.config?.config.expect) return { sessionsAt, appliedTo: () => undefined, notices: [] };
  const loaded = options.config;
  const { config, folder } = loaded;
  const locator = lazy(() => configLocator(loaded));
  const isDotfiles = lazy(() => looksLikeDotfiles(host, folder));

  function appliesByDefault({ wholeMachine, projectFolder, sources }: Session): boolean {
    if (wholeMachine) return true;
    const has = (scope: string): boolean =>
      sources.some((source) => source.scope === scope && isSettingsFile(source) && !source.isKindGuessed);
    if (projectFolder === undefined) return has('user') || has('managed') || has('project');
    return (has('project') || projectFolder === folder) && !isDotfiles();
  }

  function fileTest(files: readonly string[]): (session: Session) => boolean {
    const globs = ignore({ ignorecase: false }).add(files);
    // A machine reaches a dotfiles repository through links.
    const names = (path: string): (string | undefined)[] => [
      pathWithin(folder, path, host.path),
      pathWithin(host.realPath(folder) ?? folder, host.realPath(path) ?? path, host.path),
    ];
    const matches = ({ path }: Source): boolean => names(path).some((name) => !!name && globs.ignores(name));
    return ({ sources }) => sources.some((source) => isSettingsFile(source) && matches(source));
  }

  const blocks = expectBlocks(config).map(([block, at]) => ({
    all: readBlock(block, at),
    appliesTo: block.files ? fileTest(block.files) : appliesByDefault,
  }));

  // Deleting the settings must not turn the check off.
  const paths = options.paths?.map((path) => host.path.resolve(host.cwd, path)) ?? [];
  const start = paths.find((path) => pathWithin(path, folder, host.path) !== undefined);
  const unused = targets ? blocks.filter(({ appliesTo }) => !sessionsAt(releases[0] as Release).some(appliesTo)) : [];
  const empty: Session = { sources: [], launch: options, wholeMachine: false, projectFolder: start, machine: host };
  const needsEmpty = start !== undefined && unused.length > 0;
  const reported = new Set(targets?.map(({ path }) => path));
  const isReported = ({ source }: Place): boolean => !targets || reported.has(source.path);

  return {
    sessionsAt: (release) => [...sessionsAt(release), ...(needsEmpty ? [empty] : [])],
    notices:
      !needsEmpty && unused.length === blocks.length && blocks.length
        ? ['no expectation applies to these paths, so none was checked']
        : [],
    appliedTo(session) {
      const applied = session === empty ? unused : blocks.filter(({ appliesTo }) => appliesTo(session));
      const files = targets ? session.sources.filter(isSettingsFile).map((source) => ({ source, path: [] })) : [];
      const all = applied.flatMap((block) => block.all);
      return { all, file: files.find(isReported) ?? files[0], locate: (path) => locator()?.(path), isReported };
    },
  };
}
