import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';

/** A folder that lasts until the tests of the calling file are done. */
export function scratchFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cclint-test-')));
  afterAll(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}
