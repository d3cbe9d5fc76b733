import fs from 'node:fs';
import path from 'node:path';
import catalogue from '../../schemas/variables.json' with { type: 'json' };

/** Writes the catalogue as one text with a line for each variable, so that a run parses only those that it meets. */
export function generateVariables(outFolder: string): void {
  const lines = Object.entries(catalogue).map(([name, entry]) => `\n${name} ${JSON.stringify(entry)}`);
  const source = [
    '// Generated from schemas/variables.json. Do not edit.',
    `export const VARIABLE_NAMES = ${JSON.stringify(Object.keys(catalogue).join(' '))};`,
    `export const VARIABLE_LINES = ${JSON.stringify(`${lines.join('')}\n`)};\n`,
  ];
  fs.writeFileSync(path.join(outFolder, 'variables.js'), source.join('\n'));
  fs.writeFileSync(
    path.join(outFolder, 'variables.d.ts'),
    'export const VARIABLE_NAMES: string, VARIABLE_LINES: string;\n',
  );
}
