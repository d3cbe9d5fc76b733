import type { PermissionRule, RuleList } from '../../../types/permissions.ts';
import type { CallPart, Ruling } from '../../../types/verdict.ts';
import type { Check } from './context.ts';

/** The rules of each list that match one part. */
export type Matches = Record<RuleList, readonly PermissionRule[]>;
export type Subject = Pick<CallPart, 'text' | 'subject'>;

export type FirmRuling = Ruling & Pick<Check, 'needsUser'>;

export const NO_MATCHES: Matches = { deny: [], ask: [], allow: [] };
export const NO_RULE = 'no rule matches';

/** The ruling of the first rule of a list, if there is one. */
export function byRule(rules: readonly PermissionRule[]): FirmRuling | undefined {
  const rule = rules[0];
  if (!rule) return undefined;
  const reason = `${rule.list === 'deny' ? 'a' : 'an'} ${rule.list} rule matches`;
  return { decision: rule.list, reason, rule, needsUser: rule.list === 'ask' };
}

export function toCheck(subject: Subject, matches: Matches, ruling: FirmRuling): Check {
  const { decision, reason, rule, setting, needsUser } = ruling;
  const beats = decision === 'allow' ? [] : decision === 'deny' ? matches.ask.concat(matches.allow) : matches.allow;
  const distinct = beats.length > 1 ? [...new Set(beats)] : beats;
  // Spelled out, because two spreads are slow, and this runs for each part of each call.
  return { text: subject.text, subject: subject.subject, decision, reason, rule, setting, needsUser, beats: distinct };
}
