// V8 takes in a whole code cache at once, so each kind of run has one with only its own code.

/** `machine` and `paths` are lints; `call` explains a tool call. */
export type RunKind = 'machine' | 'paths' | 'show' | 'explain' | 'call' | 'hook';

const USUAL_VALUE_FLAGS = ['--format', '--managed-dir', '--claude-version'];

/** A guess, made before the arguments are parsed. A wrong one only costs time. */
export function guessRunKind(args: readonly string[]): RunKind {
  const words = args.filter((arg, at) => !arg.startsWith('-') && !USUAL_VALUE_FLAGS.includes(args[at - 1] ?? ''));
  const first = words[0];
  const topic = words[1] ?? '';
  if (first === 'explain') return topic.includes('(') || topic.startsWith('{') ? 'call' : 'explain';
  if (first === 'show' || first === 'hook') return first;
  return first === undefined ? 'machine' : 'paths';
}
