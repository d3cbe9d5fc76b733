// A loopback proxy that answers every request itself.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Probe, StubRequest, ToolCall } from './types.ts';

/** Opens the scripted turn, and tells its requests from those of subagents and side jobs. */
export const SCRIPT_PROMPT = 'Make the scripted calls.';

export const callId = (index: number): string => `toolu_${index}`;

export interface Certificate {
  file: string;
  key: Buffer;
  cert: Buffer;
}

export function makeCertificate(folder: string): Certificate {
  const [keyFile, file] = [path.join(folder, 'key.pem'), path.join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 7 -subj /CN=stub'.split(' ');
  const names = ['-addext', 'subjectAltName=DNS:api.anthropic.com'];
  execFileSync('openssl', [...request, ...names, '-keyout', keyFile, '-out', file], { stdio: 'ignore' });
  return { file, key: fs.readFileSync(keyFile), cert: fs.readFileSync(file) };
}

/** A streamed reply that claims the conversation holds `tokens` tokens, and says "ok" or makes a call. */
function modelReply(model: string | undefined, tokens: number, call?: ToolCall & { id: string }): string {
  const usage = { input_tokens: tokens, output_tokens: 1 };
  const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', model, content: [], usage };
  const block = call ? { type: 'tool_use', id: call.id, name: call.tool, input: {} } : { type: 'text', text: '' };
  const delta = call
    ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
    : { type: 'text_delta', text: 'ok' };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}

export interface Stub {
  url: string;
  requests: StubRequest[];
  close(): void;
}

/** Answers the model's endpoint where the case has `tokens` or `calls`, then its `replies` by path prefix, else 404. */
export async function startStub({ key, cert }: Certificate, { replies = {}, tokens, calls }: Probe): Promise<Stub> {
  const requests: StubRequest[] = [];
  let callsMade = 0;

  function nextCall(body: string): (ToolCall & { id: string }) | undefined {
    const inScriptedTurn = body.includes(SCRIPT_PROMPT) && body.includes('"input_schema"');
    const call = inScriptedTurn ? calls?.[callsMade] : undefined;
    return call && { ...call, id: callId(callsMade++) };
  }

  async function answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const { url = '' } = request;
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    requests.push({ url, body });
    if ((tokens || calls) && /^\/v1\/messages(\?|$)/.test(url)) {
      const reply = modelReply(/"model":"([^"]*)"/.exec(body)?.[1], tokens ?? 1, nextCall(body));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(reply);
      return;
    }
    const reply = Object.entries(replies).find(([prefix]) => url.startsWith(prefix));
    response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(reply?.[1] ?? {}));
  }

  const listener: http.RequestListener = (request, response) => void answer(request, response);
  const tls = https.createServer({ key, cert }, listener);
  const proxy = http.createServer(listener).on('connect', (_, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    tls.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, requests, close: () => proxy.close() };
}
