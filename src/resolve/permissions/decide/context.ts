// All that a decision in one mode depends on.
import type { Configuration } from '../../../types/configuration.ts';
import type { PermissionMode, PermissionRule, RuleList } from '../../../types/permissions.ts';
import type { Place } from '../../../types/source.ts';
import type { CallPart } from '../../../types/verdict.ts';
import { lazy, memoize } from '../../../util/lazy.ts';
import { nativePath } from '../../platform.ts';
import { type Folders, toPosix } from '../folders.ts';
import { RuleSet } from '../match/rule-set.ts';
import { disabledBy } from '../mode.ts';
import { isTooBroadForClassifier } from './broad-rules.ts';

export interface DecisionContext extends Record<RuleList, RuleSet> {
  configuration: Configuration;
  folders: Folders;
  mode: PermissionMode;
  /** Whether a model decides what would otherwise be asked. */
  usesClassifier: boolean;
  /** A path, and where it leads if there is a link on the way. */
  spellings(path: string): string[];
  /** The working folders, at both ends of any link. */
  openFolders(): string[];
  /** Where a switch under `permissions` is turned on, if it is. */
  switchedOn(name: string): Place | undefined;
}

/** A part before the mode has its say. */
export interface Check extends CallPart {
  /** No mode answers this question in the user's place. */
  needsUser?: boolean;
}

/** No hook sees the call of an absent tool, and only managed hooks see a denied path. */
export type EarlyRefusal = 'tool-absent' | 'path-denied';

export interface Checks {
  parts: Check[];
  refusal?: EarlyRefusal;
}

export function usesClassifier(mode: PermissionMode, configuration: Configuration): boolean {
  if (mode !== 'plan') return mode === 'auto';
  return configuration.key('useAutoModeDuringPlan').value !== false && !disabledBy('auto', configuration);
}

function linkFollower({ machine }: Configuration): (path: string) => string {
  const follow: (path: string) => string = memoize((path) => {
    const real = path === '/' ? path : machine?.realPath(nativePath(path, machine));
    // On macOS these folders are links themselves, which Claude Code allows for.
    if (real) return toPosix(real).replace(/^\/private(?=\/(?:tmp|var)(?:\/|$))/, '');
    const nameStart = path.lastIndexOf('/');
    const folder = nameStart > 0 ? follow(path.slice(0, nameStart)) : '/';
    return nameStart < 0 ? path : `${folder === '/' ? '' : folder}${path.slice(nameStart)}`;
  });
  return follow;
}

/** Links are not looked for in a deeper path. */
const MOST_FOLDERS = 100;
const isTooDeep = (path: string): boolean => path.length > MOST_FOLDERS && path.split('/').length > MOST_FOLDERS;

/** The context of a mode, perhaps with rules added. Contexts share all that is the same for them. */
export type ContextIn = (mode: PermissionMode, added?: readonly PermissionRule[]) => DecisionContext;

export function decisionContexts(
  configuration: Configuration,
  rules: readonly PermissionRule[],
  folders: Folders,
): ContextIn {
  const follow = linkFollower(configuration);
  const spellings = memoize((path: string) => {
    const real = isTooDeep(path) ? path : follow(path);
    return real === path ? [path] : [path, real];
  });
  const openFolders = lazy(() => folders.open.flatMap((folder) => spellings(folder)));
  const switchedOn = memoize((name: string) => {
    const { value, winner } = configuration.key('permissions', name);
    return value === true ? winner?.place : undefined;
  });

  const ruleSet = (some: readonly PermissionRule[]): RuleSet => new RuleSet(some, () => folders);
  const inForce = memoize((list: RuleList) => rules.filter((rule) => rule.list === list && !rule.inactive));
  const isNarrow = (rule: PermissionRule): boolean => !isTooBroadForClassifier(rule, configuration.release);
  const narrowAllowRules = lazy(() => inForce('allow').filter(isNarrow));
  const setOf = memoize(ruleSet);

  function create(mode: PermissionMode, added: readonly PermissionRule[]): DecisionContext {
    const hasClassifier = usesClassifier(mode, configuration);
    const setFor = (list: RuleList): RuleSet => {
      const own = list === 'allow' && hasClassifier ? narrowAllowRules() : inForce(list);
      const more = added.filter((rule) => rule.list === list && (!hasClassifier || isNarrow(rule)));
      return more.length ? ruleSet(own.concat(more)) : setOf(own);
    };
    const lists = { deny: setFor('deny'), ask: setFor('ask'), allow: setFor('allow') };
    return {
      configuration,
      folders,
      mode,
      usesClassifier: hasClassifier,
      ...lists,
      spellings,
      openFolders,
      switchedOn,
    };
  }

  const withoutAdded = memoize((mode: PermissionMode) => create(mode, []));
  return (mode, added) => (added ? create(mode, added) : withoutAdded(mode));
}
