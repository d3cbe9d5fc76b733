import type { Source } from './source.ts';

/** A file of instructions or memory that a session loads. Its content is `markdown`. */
export interface MemoryFile {
  kind: 'instructions' | 'auto-memory';
  source: Source;
}
