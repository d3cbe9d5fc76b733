// What to say to a print-mode session, and what to make of its answers.
import { FOLDERS } from '../cases/case.ts';
import { callId, SCRIPT_PROMPT } from './stub.ts';
import type { CallOutcome, Files, Observation, Probe, ReportedError, SettingsAnswer, ToolCall } from './types.ts';

interface UsageAnswer {
  model?: string;
  rawMaxTokens?: number;
  autocompactSource?: string;
  autoCompactThreshold?: number;
  isAutoCompactEnabled?: boolean;
}

interface Block {
  tool_use_id?: string;
  is_error?: boolean;
  content?: unknown;
}

/** The fields that we read of the session's stream. */
export interface Message {
  type: string;
  subtype?: string;
  status?: string;
  request_id?: string;
  request?: { subtype: string; tool_use_id?: string };
  response?: { request_id: string; response?: SettingsAnswer & UsageAnswer };
  message?: { content: string | Block[] };
}

type Send = (message: object) => void;
type Messages = AsyncIterable<Message>;

export interface Dialogue<Answer = Observation> {
  flags: readonly string[];
  /** Undefined where the session ends before it has answered. */
  play(send: Send, messages: Messages): Promise<Answer | undefined>;
}

const userSays = (content: string): object => ({ type: 'user', message: { role: 'user', content } });

/** Only a mistake that costs the whole file is listed as an error; a managed file's errors can cost less. */
function lostFiles(errors: readonly ReportedError[]): string[] {
  const files = errors.flatMap(({ file }) =>
    file?.startsWith('/') && !file.startsWith(FOLDERS.managed) ? [file] : [],
  );
  return [...new Set(files)].sort();
}

async function askForSettings(send: Send, messages: Messages): Promise<Observation | undefined> {
  for (const request of [{ subtype: 'get_settings' }, { subtype: 'get_context_usage', detail: 'summary' }]) {
    send({ type: 'control_request', request_id: request.subtype, request });
  }
  const answers: Record<string, SettingsAnswer & UsageAnswer> = {};
  for await (const { type, response } of messages) {
    if (type === 'control_response' && response) answers[response.request_id] = response.response ?? {};
    const { get_settings: settings, get_context_usage: usage } = answers;
    if (!settings || !usage) continue;
    const { errors = [] } = settings;
    return {
      model: settings.applied?.model ?? usage.model,
      window: usage.rawMaxTokens,
      windowSource: usage.autocompactSource,
      threshold: usage.autoCompactThreshold ?? null,
      autoCompact: usage.isAutoCompactEnabled,
      effective: settings.effective,
      sources: settings.sources?.map(({ source }) => source),
      errors,
      lost: lostFiles(errors),
    };
  }
  return undefined;
}

async function playTurns(send: Send, messages: Messages): Promise<Observation | undefined> {
  let turns = 0;
  send(userSays('hi'));
  for await (const { type, subtype, status } of messages) {
    if (status === 'compacting' || subtype === 'compact_boundary') return { compacted: true };
    if (type !== 'result') continue;
    if (++turns === 3) return { compacted: false };
    send(userSays('hi'));
  }
  return undefined;
}

/** Each tool words its refusal in its own way. */
const DENIED_BY_RULE = /denied by|denied access|has been denied|deny rule/;

function outcomeOf(result: Block | undefined): CallOutcome {
  if (result && !result.is_error) return 'ran';
  const text = JSON.stringify(result?.content ?? '');
  if (text.includes('No such tool available')) return 'absent';
  return DENIED_BY_RULE.test(text) ? 'denied' : 'failed';
}

async function playCalls(calls: readonly ToolCall[], send: Send, messages: Messages): Promise<Observation | undefined> {
  const asked = new Set<string | undefined>();
  const results = new Map<string | undefined, Block>();
  send(userSays(SCRIPT_PROMPT));
  for await (const { type, request, request_id, message } of messages) {
    if (request?.subtype === 'can_use_tool') {
      asked.add(request.tool_use_id);
      const response = { behavior: 'deny', message: 'No.' };
      send({ type: 'control_response', response: { subtype: 'success', request_id, response } });
    }
    if (type === 'user' && Array.isArray(message?.content)) {
      for (const block of message.content) results.set(block.tool_use_id, block);
    }
    if (type === 'result') {
      const ids = calls.map((_, index) => callId(index));
      return { calls: ids.map((id) => (asked.has(id) ? 'asked' : outcomeOf(results.get(id)))) };
    }
  }
  return undefined;
}

export function dialogueFor({ calls, tokens }: Probe): Dialogue {
  if (!calls) return { flags: [], play: tokens ? playTurns : askForSettings };
  return { flags: ['--permission-prompt-tool', 'stdio'], play: (send, messages) => playCalls(calls, send, messages) };
}

/** Each `get_settings` reads the files again, so one session can judge many sets of them. */
export function rereading(variants: readonly Files[], install: (files: Files) => void): Dialogue<SettingsAnswer[]> {
  async function play(send: Send, messages: Messages): Promise<SettingsAnswer[] | undefined> {
    const ask = (): void =>
      send({ type: 'control_request', request_id: 'reread', request: { subtype: 'get_settings' } });
    // The first answer is for the case's own files, and shows that the session has started.
    const answers: SettingsAnswer[] = [];
    ask();
    for await (const { type, response } of messages) {
      if (type !== 'control_response') continue;
      const next = variants[answers.push(response?.response ?? {}) - 1];
      if (!next) return answers.slice(1);
      install(next);
      ask();
    }
    return undefined;
  }
  return { flags: [], play };
}
