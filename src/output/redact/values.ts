// Decides from a value's key how much of it may be shown.
import { keyFact } from '../../facts/keys.ts';
import { releaseAt } from '../../facts/releases.ts';
import { isSafeToShow } from '../../facts/variables.ts';
import { isObject, type Json, type KeyPath } from '../../types/json.ts';
import type { Span } from '../../types/source.ts';
import { lazy } from '../../util/lazy.ts';
import { hiddenInCommand, hiddenInRule, hiddenInUrls } from './commands.ts';
import { credentialSpans, isVariableName, mask, MASK, soundsSecret } from './credentials.ts';

const VARIABLE_BLOCK = /^env(?:s|_?vars|ironment(?:_?variables)?)?$/i;
const OPAQUE_BLOCK = /^(?:\w*headers|pluginConfigs|args|input)$/i;
/** Keys whose names sound secret, but that hold a command, a name or a list of names. */
const HARMLESS =
  /^(?:\w+(?:Helper|Refresh|Export|Flavor|Reminder|Var|Vars)|credentials|\w*Session[A-Z]\w*|sessionUrl)$/;
const CREDENTIAL_COMMAND = /Helper$|^awsCredentialExport$/;
const COMMAND_KEY = /command|Refresh$|Wrapper$|^(?:url|if|matcher)$/i;

export const newestRelease = lazy(() => releaseAt());

export function isSecretAt(path: KeyPath, value: Json): boolean {
  for (const [index, step] of path.entries()) {
    if (typeof step === 'number') continue;
    if (VARIABLE_BLOCK.test(step) && path[index - 1] !== 'credentials') return !isSafeToShow(String(path[index + 1]));
    if (isVariableName(step)) return !isSafeToShow(step);
    if (typeof value !== 'string') continue;
    const isHarmless = path[0] === 'hooks' || (path[0] === 'bindings' && step === 'key');
    if (OPAQUE_BLOCK.test(step) || (soundsSecret(step) && !HARMLESS.test(step) && !isHarmless)) return true;
    // A helper that prints its credential holds it in plain text.
    if (CREDENTIAL_COMMAND.test(step) && /\b(?:echo|printf)\b/.test(value)) return true;
  }
  return false;
}

/** Whether a string is free text or a name, and no command: only a key that cclint knows can tell. */
function isPlainText(path: KeyPath): boolean {
  const key = path.findLast((step) => typeof step === 'string') ?? '';
  if (path[0] === 'env' || COMMAND_KEY.test(key)) return false;
  if (path[0] === 'permissions' && key !== 'additionalDirectories') return false;
  return keyFact(path, newestRelease())?.types.includes('string') ?? false;
}

/** The parts to hide of a string that is not secret as a whole. Unordered, and may overlap. */
export function hiddenInString(path: KeyPath, text: string): Span[] {
  const found = [...credentialSpans(text), ...hiddenInUrls(text)];
  // One word under these keys need not be a program: it may be a pasted key, or an argument in a list.
  if (path.at(-1) === 'url' || path.at(-2) === 'command' || path.some((step) => CREDENTIAL_COMMAND.test(String(step))))
    return [...found, ...hiddenInCommand(text, /\s/.test(text.trim()) ? 'program' : 'argument')];
  const inRule = path.at(-1) === 'command' ? undefined : hiddenInRule(text);
  return [...found, ...(inRule ?? (/\s/.test(text) && !isPlainText(path) ? hiddenInCommand(text) : []))];
}

const MASKED_VALUE = MASK.repeat(8);

export function redactValue(path: KeyPath, value: Json): Json {
  if (Array.isArray(value)) return value.map((item, index) => redactValue([...path, index], item));
  if (isObject(value)) {
    const members = Object.entries(value);
    return Object.fromEntries(
      members.map(([key, member]) => [mask(key, hiddenInString([], key)), redactValue([...path, key], member)]),
    );
  }
  if (value !== '' && isSecretAt(path, value)) return MASKED_VALUE;
  return typeof value === 'string' ? mask(value, hiddenInString(path, value)) : value;
}
