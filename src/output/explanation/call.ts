import type { CallExplanation, ShownHook, ShownPart, ShownRule } from '../../types/call-explanation.ts';
import type { Decision } from '../../types/verdict.ts';
import { count, truncate } from '../../util/wording.ts';
import { paragraph, paragraphs, sections, type Style } from '../terminal/page.ts';

const MOST_CHARACTERS = 200;

const named = ({ list, text, where }: ShownRule): string => `${list} rule ${text} in ${where}`;
const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

function cause({ reason, rule, setting, file }: ShownPart): string {
  const use = file ? `it ${file.writes ? 'writes' : 'reads'} ${file.text}: ` : '';
  const text = rule ? reason.replace(/^an? \w+ rule/, () => `the ${named(rule)}`) : reason;
  return sentence(use + (setting ? `${text} (${setting.where})` : text));
}

function partLines(part: ShownPart, width: number, style: Style): string[] {
  const { green, red, yellow } = style.colors;
  const paint = ({ allow: green, deny: red } as Partial<Record<Decision, typeof red>>)[part.decision] ?? yellow;
  const lead = `  ${part.decision.padEnd(width)}  `;
  const [first = '', ...rest] = paragraph(truncate(part.text, MOST_CHARACTERS), style, lead);
  const details = [
    cause(part),
    ...part.beats.map((rule) =>
      part.rule ? `It beats the ${named(rule)}.` : `The ${named(rule)} does not change that.`,
    ),
    ...part.nearMisses.map((miss) => `The ${named(miss)} ${miss.reason}.`),
  ];
  const indent = ' '.repeat(lead.length);
  return [
    first.replace(part.decision, paint),
    ...rest,
    ...details.flatMap((text) => paragraph(text, style, indent, style.colors.dim)),
  ];
}

function hookLines(title: string, hooks: readonly ShownHook[], style: Style): string[] {
  const lines = hooks.flatMap(({ event, command, where, reason }) =>
    paragraph(`${command} (${where})${reason ? `: ${reason}` : ''}`, style, `  ${event}  `),
  );
  return lines.length ? [title, ...lines] : [];
}

function bypassLines(bypasses: CallExplanation['bypasses'], style: Style): string[] {
  const width = Math.max(...bypasses.map(({ decision }) => decision.length));
  const lines = bypasses.flatMap(({ command, decision }) =>
    paragraph(truncate(command, MOST_CHARACTERS), style, `  ${decision.padEnd(width)}  `),
  );
  return lines.length ? ['These do the same, and get past the rule:', ...lines] : [];
}

function skippedHookLines(explanation: CallExplanation, style: Style): string[] {
  const { all, forOtherTools } = explanation.skippedHookCounts;
  const listed = all > forOtherTools ? explanation.skippedHooks.items.filter((hook) => !hook.isForOtherTools) : [];
  const rest = all - listed.length;
  const [does, is] = rest === 1 ? ['does', 'is'] : ['do', 'are'];
  const why = rest > forOtherTools ? `${does} not run` : `${is} for other tools`;
  return [
    ...hookLines('Hooks that do not run:', listed, style),
    ...(rest ? [`${count(rest, listed.length ? 'more hook' : 'hook')} ${why}.`] : []),
  ];
}

export function callLines(explanation: CallExplanation, style: Style): string[] {
  const { parts, hooks, bypasses, advice, caveats } = explanation;
  const width = Math.max(...parts.items.map(({ decision }) => decision.length));
  const canAnswer = ({ event }: ShownHook): boolean => event === 'PreToolUse' || event === 'PermissionRequest';
  return sections(
    [
      ...parts.items.flatMap((part) => partLines(part, width, style)),
      ...(parts.omitted ? [`  and ${count(parts.omitted, 'more part')}`] : []),
    ],
    [
      ...hookLines('Hooks that run first, and may answer otherwise:', hooks.filter(canAnswer), style),
      ...hookLines(
        'Hooks that run afterwards:',
        hooks.filter((hook) => !canAnswer(hook)),
        style,
      ),
      ...skippedHookLines(explanation, style),
    ],
    bypassLines(bypasses, style),
    paragraphs([...advice, ...caveats], style),
  );
}
