// A tool call as people write it: `Bash(git push)`, or a hook's JSON input.
import { toolSubjectField } from '../../facts/tool-calls.ts';
import { currentToolName, TOOL_NAMES } from '../../facts/tools.ts';
import { UsageError } from '../../types/errors.ts';
import { asObject, isObject, type Json } from '../../types/json.ts';
import type { ToolCall } from '../../types/verdict.ts';
import { nearMiss } from '../../util/spelling.ts';

const HOOK_INPUT = '{"tool_name": "Bash", "tool_input": {"command": "ls"}}';

function fromHookInput(text: string): ToolCall {
  let value: Json = null;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    // Reported below, like any other shape.
  }
  const { tool_name: tool, tool_input: input = {} } = asObject(value);
  if (typeof tool !== 'string' || !tool || !isObject(input))
    throw new UsageError(`a call in JSON must look like ${HOOK_INPUT}`);
  return { tool: currentToolName(tool), input };
}

/** Throws a `UsageError` for text of any other form. The subject is literal: `*` in it is no wildcard. */
export function parseCall(text: string): ToolCall {
  if (text.startsWith('{')) return fromHookInput(text);
  const match = /^([\w-]+)(?:\((.*)\))?$/s.exec(text);
  const name = match?.[1];
  const subject = match?.[2];
  if (!name) throw new UsageError('a call must look like Tool(subject), as in Bash(git push) or Read(.env)');
  const meant = TOOL_NAMES.has(name) ? undefined : nearMiss(name, TOOL_NAMES);
  if (meant) throw new UsageError(`there is no tool ${name}; did you mean ${meant}?`);
  const tool = currentToolName(name);
  const field = toolSubjectField(tool);
  if (!subject) return { tool, input: {} };
  if (!field) throw new UsageError(`give this tool's name alone, or its input in JSON: ${HOOK_INPUT}`);
  if (tool === 'WebFetch' && !subject.includes('://'))
    return { tool, input: { url: `https://${subject.replace(/^domain:/, '')}` } };
  return { tool, input: { [field]: subject } };
}

/** The command, path, URL or name in a call. */
export function callSubject({ tool, input }: ToolCall): string | undefined {
  const value = input[toolSubjectField(tool) ?? ''];
  return typeof value === 'string' ? value : undefined;
}
