import fs from 'node:fs';
import vm from 'node:vm';
import type * as Cli from './index.ts';

/**
 * Runs the bundle of the command line. With V8's code cache, which the build makes, next to nothing has to be compiled.
 * V8 passes over a cache from another version of Node.
 */
export function loadBundle(
  file: string,
  require: NodeJS.Require,
  cachedData?: Buffer,
): { cli: typeof Cli; script: vm.Script } {
  const script = new vm.Script(fs.readFileSync(file, 'utf8'), { filename: file, cachedData });
  const module = { exports: {} as typeof Cli };
  (script.runInThisContext() as (...args: unknown[]) => void)(module, require);
  return { cli: module.exports, script };
}
