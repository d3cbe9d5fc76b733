// Rewrites the rules' pages, and the output that other pages show. test/docs.test.ts fails where they are stale.
import fs from 'node:fs';
import { expectedPages } from './pages.ts';

for (const [path, text] of expectedPages())
  if (text === undefined) fs.rmSync(path);
  else fs.writeFileSync(path, text);
