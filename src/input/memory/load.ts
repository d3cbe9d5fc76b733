import { FILE_KINDS, type FileScope } from '../../facts/file-kinds.ts';
import { MEMORY_LIMITS } from '../../facts/memory.ts';
import { fitsWhole, measure } from '../../formats/markdown/body.ts';
import { limitsPaths } from '../../resolve/definitions/values.ts';
import { isOn } from '../../resolve/environment/switches.ts';
import type { Configuration } from '../../types/configuration.ts';
import type { Host } from '../../types/host.ts';
import type { MemoryFile } from '../../types/memory.ts';
import { isProjectScope, type Source } from '../../types/source.ts';
import { lazy } from '../../util/lazy.ts';
import { type Access, fileFinder } from '../files/find.ts';
import { readFileOfKind } from '../files/read.ts';
import { memoryIndexPath } from './auto-memory.ts';
import { exclusionTest } from './filters.ts';
import { importedPaths } from './imports.ts';
import { foldersHolding } from './nested.ts';

type Role = Pick<MemoryFile, 'kind' | 'loads'>;

const MAX_IMPORTS = 1_000;
const INSTRUCTION_LIMITS = { lines: MEMORY_LIMITS.instructions.advisedLines, characters: Infinity };

function memoryFile(source: Source, text: string, role: Role): MemoryFile {
  const limits = role.kind === 'auto-memory' ? MEMORY_LIMITS.index : INSTRUCTION_LIMITS;
  const size = lazy(() => measure(text, limits));
  return {
    ...role,
    source,
    get lines() {
      return size().lines;
    },
    get characters() {
      return size().characters;
    },
    get overflow() {
      return fitsWhole(text, limits) ? undefined : size().overflow;
    },
  };
}

function isInProject(host: Host, { projectFolder }: Configuration, path: string): boolean {
  // Asking for the real path of a missing file costs several times as much.
  const target = host.stat(path) && host.realPath(path);
  const project = target && projectFolder && host.realPath(projectFolder);
  return !!project && target.startsWith(project + host.path.sep);
}

/** The CLAUDE.md files below the start folder, which load once Claude reads a file there. */
function nestedInstructions(host: Host, configuration: Configuration): Source[] {
  const { projectFolder, wholeMachine, enabledScopes } = configuration;
  const { project = [], local = [] } = FILE_KINDS.instructions;
  const folders = projectFolder ? [...foldersHolding(host, projectFolder, [...project, ...local])] : [];
  const accessTo = (path: string): Access =>
    wholeMachine || isInProject(host, configuration, path) ? 'readable' : 'refused';
  const sources = fileFinder(host, { projects: () => folders }, accessTo)('instructions');
  return sources.filter(({ scope }) => enabledScopes.includes(scope as FileScope));
}

/**
 * The instructions and memory that a session here loads. `start-up` is the CLAUDE.md files of the start folder and
 * above, and MEMORY.md; `all` adds AGENTS.md, imports, nested folders, rules and skills.
 */
export function loadMemory(host: Host, configuration: Configuration, depth: 'start-up' | 'all'): MemoryFile[] {
  const { files, release, wholeMachine } = configuration;
  const isExcluded = exclusionTest(configuration);
  const loaded = new Map<string, MemoryFile>();
  const imports = new Set<string>();

  function add(source: Source, role: Role, hops: number = 0): void {
    const { path, content } = source;
    const scope = source.scope as FileScope;
    const isInstructions = role.kind !== 'skill' && role.kind !== 'auto-memory';
    if (content.kind !== 'markdown' || loaded.has(path)) return;
    if (isInstructions && scope !== 'managed' && isExcluded(path)) return;
    const loads = role.kind === 'rule' && limitsPaths(content.frontMatter()?.fields.paths) ? 'on-match' : role.loads;
    loaded.set(path, memoryFile(source, content.text, { kind: role.kind, loads }));
    if (depth !== 'all' || !isInstructions || hops >= MEMORY_LIMITS.instructions.importHops) return;
    for (const target of importedPaths(host, path, content.text, release)) {
      if (imports.has(target) || imports.size >= MAX_IMPORTS) continue;
      imports.add(target);
      // A project's import from outside needs an approval, which is not in the settings.
      if ((scope === 'user' && wholeMachine) || isInProject(host, configuration, target))
        add(readFileOfKind(host, target, scope, 'instructions'), { kind: 'import', loads }, hops + 1);
    }
  }

  function addAll(sources: readonly Source[], kind: Role['kind'], loads: Role['loads']): void {
    for (const source of sources) add(source, { kind, loads });
  }

  if (!isOn(configuration.variable('CLAUDE_CODE_DISABLE_CLAUDE_MDS')?.value)) {
    addAll(files('instructions'), 'instructions', 'always');
    if (depth === 'all') {
      const hasOwn = [...loaded.values()].some(({ source: { scope } }) => isProjectScope(scope));
      if (!hasOwn && release.has('agents-md-read')) addAll(files('agents-md'), 'instructions', 'always');
      addAll(files('rule'), 'rule', 'always');
      addAll(nestedInstructions(host, configuration), 'instructions', 'on-match');
    }
    const index = wholeMachine && memoryIndexPath(host, configuration);
    if (index) addAll([readFileOfKind(host, index, 'user', 'auto-memory')], 'auto-memory', 'always');
  }
  if (depth === 'all') addAll(files('skill'), 'skill', 'on-use');
  return [...loaded.values()];
}
