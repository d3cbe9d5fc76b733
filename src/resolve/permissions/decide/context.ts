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

export function decisionContext(
  configuration: Configuration,
  rules: readonly PermissionRule[],
  folders: Folders,
  mode: PermissionMode,
): DecisionContext {
  const hasClassifier = usesClassifier(mode, configuration);
  const counted = rules.filter(
    (rule) => !rule.inactive && !(hasClassifier && isTooBroadForClassifier(rule, configuration.release)),
  );
  const ruleSet = (list: RuleList): RuleSet =>
    new RuleSet(
      counted.filter((rule) => rule.list === list),
      () => folders,
    );
  const follow = linkFollower(configuration);
  const spellings = memoize((path: string) => {
    const real = isTooDeep(path) ? path : follow(path);
    return real === path ? [path] : [path, real];
  });
  return {
    configuration,
    folders,
    mode,
    usesClassifier: hasClassifier,
    deny: ruleSet('deny'),
    ask: ruleSet('ask'),
    allow: ruleSet('allow'),
    spellings,
    openFolders: lazy(() => folders.open.flatMap((folder) => spellings(folder))),
    switchedOn: memoize((name) => {
      const { value, winner } = configuration.key('permissions', name);
      return value === true ? winner?.place : undefined;
    }),
  };
}
