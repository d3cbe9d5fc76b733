import data from '../../schemas/tool-calls.json' with { type: 'json' };
import type { BehaviourName } from '../generated/behaviours.ts';
import type { Release } from '../types/release.ts';

const { subjectField, ...lists } = data.tools;
const SUBJECT_FIELDS = new Map(Object.entries(subjectField));

/** The field of a tool's input that holds its command, path, URL or name. */
export function toolSubjectField(tool: string): string | undefined {
  return SUBJECT_FIELDS.get(tool);
}

export const TOOL_LISTS: Record<Exclude<keyof typeof lists, 'evidence'>, readonly string[]> = lists;

/** Where a write needs approval whatever is allowed. `added` needs the behaviour `more-paths-are-protected`. */
export const PROTECTED_PATHS: Omit<typeof data.protectedPaths, 'evidence'> = data.protectedPaths;

/** What makes an allow rule too broad to count beside the classifier. A package manager runs a program that it is given. */
export const AUTO_MODE_IGNORES: Record<'tools' | 'packageManagers', readonly string[]> = data.autoModeIgnores;

const CODE_RUNNERS = data.autoModeIgnores.commands as { needs?: BehaviourName; names: string[] }[];

/** Whether a program, or a program with its subcommand, runs the code or command that it is given. */
export function isCodeRunner(name: string, release: Release): boolean {
  return CODE_RUNNERS.some(({ names, needs }) => names.includes(name) && (!needs || release.has(needs)));
}
