import type { Rule } from '../../src/model/rule.ts';

const rules: Rule[] = [];
export default rules;
