import { isObject, type Json, valueAt } from '../model/json.ts';
import { readHooks } from './hooks.ts';
import { readPermissionRule } from './permission-rules.ts';
import { addFault, type Reader } from './reading.ts';
import { readFilesystem, readNetwork, readOneOrMany, readRestriction } from './sandbox-lists.ts';
import { readGuardedBlock } from './withholding.ts';

/** `String` calls a member of this name, and throws when it is no function. */
function hidesToString(value: Json): boolean {
  return Array.isArray(value) ? value.some(hidesToString) : isObject(value) && Object.hasOwn(value, 'toString');
}

const readAsText: Reader = (value, _node, path, reading) =>
  hidesToString(value)
    ? addFault(reading, { path, kind: 'type', expected: 'a string', types: ['string'] })
    : String(value as string);

const readServerNames: Reader = (value, node, path, reading) => {
  const isLoneName = typeof value === 'string' && /^[\w-]+$/.test(value);
  if (isLoneName && reading.tier === 'ordinary' && reading.release.has('lone-server-name-accepted')) return [value];
  return reading.readPlain(value, node, path);
};

const readChannelPlugin: Reader = (value, node, path, reading) => {
  const [, plugin, marketplace] = (typeof value === 'string' && /^(\w[\w.-]*)@(\w[\w.-]*)$/.exec(value)) || [];
  const isRead =
    plugin && marketplace && reading.tier === 'managed' && reading.release.has('managed-channel-plugin-id-accepted');
  return isRead ? { marketplace, plugin } : reading.readPlain(value, node, path);
};

/** A bad marketplace is skipped by itself, unless its kind of source is one that the release has never heard of. */
const readMarketplace: Reader = (value, node, path, reading) => {
  const faultsBefore = reading.faults.length;
  const kept = reading.readPlain(value, node, path);
  const faults = reading.faults.slice(faultsBefore);
  const hasUnknownSource = faults.some(({ kind, path: faulty }) => kind === 'enum' && faulty.at(-1) === 'source');
  for (const fault of faults) fault.fatal ||= hasUnknownSource;
  const name = valueAt(kept, ['source', 'name']);
  if (faults.length || name === undefined || name === path.at(-1)) return kept;
  return addFault(reading, {
    path: [...path, 'source', 'name'],
    kind: 'format',
    expected: "the same as the marketplace's key",
  });
};

/** By the name that a node's `reader` gives. */
export const READERS: Readonly<Record<string, Reader>> = {
  text: readAsText,
  'server-names': readServerNames,
  'permission-rule': readPermissionRule,
  'guarded-block': readGuardedBlock,
  hooks: readHooks,
  'channel-plugin': readChannelPlugin,
  marketplace: readMarketplace,
  network: readNetwork,
  filesystem: readFilesystem,
  'one-or-many': readOneOrMany,
  restriction: readRestriction,
};
