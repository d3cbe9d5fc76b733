// The patterns of `schemas/file-kinds.json`, expanded on disk.
import type { FolderEntry, Host } from '../../types/host.ts';
import { childPath } from '../../util/child-path.ts';

/** For one pattern below one folder. It also ends a loop of links. */
export const MAX_FOLDERS = 2_000;

export function matchesStep(step: string, name: string): boolean {
  return step.startsWith('*') ? name.endsWith(step.slice(1)) : name === step;
}

/** The steps before the first wildcard, in lower case. */
export function literalSteps(pattern: string): string[] {
  return (pattern.toLowerCase().split('*')[0] ?? '').split('/').filter(Boolean);
}

export interface Expansion {
  /** A path with no wildcard in its last step may not exist. */
  paths: string[];
  /** Links to nothing, where the pattern has a folder. */
  danglingLinks: string[];
  /** False where the limit on folders cut it short. */
  isComplete: boolean;
}

/** Links are followed, as Claude Code follows them. Shallow files come first. */
export function expandPattern(host: Host, root: string, pattern: string): Expansion {
  const { sep } = host.path;
  const steps = pattern.split('/');
  const paths: string[] = [];
  const danglingLinks: string[] = [];
  const pending = [{ path: root, index: 0 }];
  const linkTargets = new Set<string | undefined>();

  function isNewFolder(path: string, { kind }: FolderEntry): boolean {
    if (kind !== 'link' || host.stat(path)?.kind !== 'folder') return kind === 'folder';
    return linkTargets.size < linkTargets.add(host.realPath(path)).size;
  }

  let listed = 0;
  for (const { path, index } of pending) {
    const step = steps[index];
    if (step === undefined) paths.push(path);
    else if (!step.startsWith('*')) pending.push({ path: childPath(path, step, host.path), index: index + 1 });
    else if (++listed <= MAX_FOLDERS) {
      const isDeep = step === '**';
      const at = isDeep ? index + 1 : index;
      for (const entry of host.list(path).toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
        const child = path + sep + entry.name;
        const isFolder = isNewFolder(child, entry);
        if (step === '*' && entry.kind === 'link' && !host.stat(child)) danglingLinks.push(child);
        if (isFolder && isDeep) pending.push({ path: child, index });
        if (matchesStep(steps[at] as string, entry.name) && isFolder === at < steps.length - 1)
          pending.push({ path: child, index: at + 1 });
      }
    }
  }
  return { paths, danglingLinks, isComplete: listed <= MAX_FOLDERS };
}

/** Whether the folders' listings hold the names at the start of a pattern. */
export function mayMatch(host: Host, root: string, pattern: string): boolean {
  let folder = root;
  for (const step of pattern.split('/')) {
    if (step.startsWith('*')) break;
    if (!host.list(folder).some(({ name }) => name === step)) return false;
    folder = childPath(folder, step, host.path);
  }
  return true;
}
