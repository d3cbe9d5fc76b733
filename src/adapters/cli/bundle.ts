// The command line and its large packages are bundles, each run with V8's code cache so that almost nothing has to be compiled.
import { readFileSync, statSync } from 'node:fs';
import { Script } from 'node:vm';
import { memoize } from '../../util/lazy.ts';
import type { RunKind } from './run-kind.ts';

/** V8 copies a cache that does not start at a multiple of 8. */
const HEADER_BYTES = 256;

/**
 * What a cache file starts with: the exact Node that made it, and the bundle's length and last line, which holds its
 * hash. V8's own check is too weak. It accepts the cache of another Node patch release, and then crashes.
 */
export function cacheHeader(source: string): string {
  const { version, platform, arch, execPath } = process;
  const hash = source.slice(source.lastIndexOf('\n') + 1);
  return `${version} ${platform} ${arch} ${statSync(execPath).size} ${source.length} ${hash}\n`.padEnd(HEADER_BYTES);
}

function matchingCache(file: string, source: string): Buffer | undefined {
  try {
    const [cache, header] = [readFileSync(file), cacheHeader(source)];
    return cache.toString('latin1', 0, header.length) === header ? cache.subarray(header.length) : undefined;
  } catch {
    return undefined;
  }
}

export interface Bundles {
  /** The exports of a bundle: the command line, or a package that it needs. */
  load(name: string): unknown;
  /** Those loaded so far, by the file of their cache. */
  loaded: Map<string, { source: string; script: Script }>;
}

export function bundlesIn(folder: string, kind: RunKind): Bundles {
  const loaded: Bundles['loaded'] = new Map();
  const require = (name: string): unknown => process.getBuiltinModule(name) ?? load(`packages/${name}`);
  const load = memoize((name: string): unknown => {
    // The bundle is ASCII, and latin1 is the quickest decoder.
    const source = readFileSync(`${folder}/${name}.bundle`, 'latin1');
    // V8 shares compiled code between scripts of one name, and the build must keep the kinds apart.
    const filename = `${folder}/${name === 'cli' ? `cli.${kind}` : name}.cache`;
    const script = new Script(source, { filename, cachedData: matchingCache(filename, source) });
    loaded.set(filename, { source, script });
    const module = { exports: {} };
    (script.runInThisContext() as (...args: unknown[]) => void)(module, require);
    return module.exports;
  });
  return { load, loaded };
}
