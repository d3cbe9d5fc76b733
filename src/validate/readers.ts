import { isObject, type Json } from '../model/json.ts';
import { readHooks } from './hooks.ts';
import { readPermissionRule } from './permission-rules.ts';
import { addFault, type Reader } from './reading.ts';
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

/** By the name that a node's `reader` gives. */
export const READERS: Readonly<Record<string, Reader>> = {
  text: readAsText,
  'server-names': readServerNames,
  'permission-rule': readPermissionRule,
  'guarded-block': readGuardedBlock,
  hooks: readHooks,
};
