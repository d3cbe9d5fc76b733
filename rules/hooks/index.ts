import conditionNeverHolds from './hook-condition-never-holds.ts';
import matcherIgnored from './hook-matcher-ignored.ts';
import matcherNeverFires from './hook-matcher-never-fires.ts';
import timeoutInMilliseconds from './hook-timeout-in-milliseconds.ts';
import unknownField from './hook-unknown-field.ts';

export default [matcherNeverFires, matcherIgnored, conditionNeverHolds, timeoutInMilliseconds, unknownField];
