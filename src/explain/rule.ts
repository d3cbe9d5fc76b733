import type { RuleExplanation } from '../model/explanation.ts';
import type { Rule } from '../model/rule.ts';

export function explainRule({ id, summary, severity, fixable = false, options, docs }: Rule): RuleExplanation {
  return { kind: 'rule', id, summary: `${summary}.`, severity, fixable, options, docs };
}
