// Reads one file of a kind in `schemas/file-kinds.json`.
import { FILE_KINDS, type FileScope } from '../../facts/file-kinds.ts';
import { MEMORY_LIMITS } from '../../facts/memory.ts';
import { encodingOf } from '../../formats/json/parse.ts';
import { parseMarkdown } from '../../formats/markdown/front-matter.ts';
import type { Host } from '../../types/host.ts';
import type { Content, FileKind, Source } from '../../types/source.ts';
import { lazy, perObject } from '../../util/lazy.ts';
import { formatNumber } from '../../util/wording.ts';
import { readSource } from '../read-source.ts';
import { ENCRYPTED } from '../repository/signatures.ts';
import { isCommitted } from './committed.ts';

const decoder = lazy(() => new TextDecoder());

/** The language server hands in the same bytes at each keystroke. */
const markdownContent = perObject((bytes: Uint8Array) => parseMarkdown(decoder().decode(bytes)));

function readMarkdown(host: Host, path: string): Content {
  const { bytes } = MEMORY_LIMITS.instructions;
  const read = host.readFile(path, bytes);
  if (read.kind === 'too-large') return { kind: 'past-limit', cause: `is larger than ${formatNumber(bytes)} bytes` };
  return read.kind === 'bytes' ? markdownContent(read.bytes) : read;
}

function readJson(host: Host, path: string, scope: FileScope): Source {
  let hasByteOrderMark = false;
  const readFile: Host['readFile'] = (file, maxBytes) => {
    const read = host.readFile(file, maxBytes);
    hasByteOrderMark = read.kind === 'bytes' && encodingOf(read.bytes).markLength > 0;
    return read;
  };
  const source = readSource({ ...host, readFile }, path, scope);
  if (source.content.kind === 'broken' && ENCRYPTED.test(source.content.text))
    return { ...source, note: 'it is encrypted', content: { kind: 'skipped' } };
  return { ...source, hasByteOrderMark, isCommitted: lazy(() => scope === 'project' && isCommitted(host, path)) };
}

export function readFileOfKind(host: Host, path: string, scope: FileScope, kind: FileKind): Source {
  if (FILE_KINDS[kind].format === 'json') return { ...readJson(host, path, scope), kind };
  return { scope, kind, origin: 'file', path, content: readMarkdown(host, path) };
}
