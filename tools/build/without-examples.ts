import fs from 'node:fs';
import type { Plugin } from 'esbuild';

/** As Prettier lays it out in a rule's definition. */
const EXAMPLES = /^ {2}examples: \{\n(?: {4}.*\n)+ {2}\},\n/m;

/** Only tests and docs read a rule's examples, so the command line is spared building them at each start. */
export const withoutExamples: Plugin = {
  name: 'without-examples',
  setup(build) {
    build.onLoad({ filter: /[\\/]rules[\\/]\w+[\\/][\w-]+\.ts$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replace(EXAMPLES, ''),
      loader: 'ts',
    }));
  },
};
