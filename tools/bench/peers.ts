// Other linters of the same files. They are installed beside the inputs, and are no dependency of the project.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { machine, ROOT, type Scenario } from './scenarios.ts';

const PEERS: Record<string, string[]> = {
  '@carlrannaberg/cclint': [],
  'claude-code-lint': ['validate-settings'],
  'ajv-cli': [
    'validate',
    '--spec=draft2020',
    '--strict=false',
    '--validate-formats=false',
    '-s',
    `${ROOT}schemas/settings.schema.json`,
    '-d',
    '.claude/*.json',
  ],
};

export function peerScenarios(folder: string): Scenario[] {
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, ...Object.keys(PEERS)]);
  return Object.entries(PEERS).map(([name, args]) => {
    const home = path.join(folder, 'node_modules', name);
    const { version, bin } = JSON.parse(fs.readFileSync(path.join(home, 'package.json'), 'utf8')) as {
      version: string;
      bin: Record<string, string>;
    };
    return {
      name: `${name} ${version}`,
      tree: machine,
      args: [path.join(home, Object.values(bin)[0] as string), ...args],
    };
  });
}
