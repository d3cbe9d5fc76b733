import fs from 'node:fs';
import path from 'node:path';
import { CHECKOUT } from './shell.ts';

/** The first code block under a heading of the docs, so that what is tested is what people copy. */
export function recipe(heading: string, page = 'ci.md'): string {
  const [, section] = fs.readFileSync(path.join(CHECKOUT, 'docs', page), 'utf8').split(`# ${heading}\n`);
  const code = section?.match(/```\w+\n(.*?)```/s)?.[1];
  if (!code) throw new Error(`docs/${page} has no code under "${heading}"`);
  return code;
}
