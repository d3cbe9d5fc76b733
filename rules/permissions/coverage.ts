// Finds a rule that matches all that another one does, in time that does not grow with the number of rules.
import { currentToolName } from '../../src/facts/tools.ts';
import { TAKES_PATH } from './faults.ts';
import type { WrittenRule } from './written.ts';

/** What a rule matches, as far as it can be said simply: these texts, and all that starts with one of these stems. */
interface Extent {
  texts: string[];
  stems: string[];
}

const reversed = (text: string): string => text.split('.').reverse().join('.');
const isLiteral = (text: string): boolean => !/[*?[]/.test(text);

/** The rule as one text in which `*` stands for anything. A domain is turned round, so that its wildcard comes last. */
function patternOf({ tool: written, content, source }: WrittenRule, tool: string = currentToolName(written)): string {
  if (content === undefined) return tool;
  if (tool === 'WebFetch') return `${tool}(${reversed(content.slice('domain:'.length))}`;
  if (!TAKES_PATH.test(tool)) return `${tool}(${content.endsWith(':*') ? `${content.slice(0, -2)} *` : content}`;
  const anchor = /^\/(?!\/)/.test(content) ? source.scope : '';
  return `${tool}(${anchor}${/^[/~]/.test(content) ? '' : './'}${content.replace(/^\.\//, '')}`;
}

function extentOf(rule: WrittenRule): Extent {
  const pattern = patternOf(rule);
  const texts = [pattern];
  const stem = pattern.replace(/\*{1,2}$/, '');
  if (rule.content === undefined) {
    if (stem !== pattern) return { texts, stems: [stem] };
    // A bare Edit rule leaves the Write tool to the Edit rules that have a path.
    return {
      texts,
      stems: pattern === 'Edit' ? [] : /^mcp__(?!.*__)/.test(pattern) ? [`${pattern}__`] : [`${pattern}(`],
    };
  }
  const isPath = TAKES_PATH.test(rule.tool);
  const open = isPath ? stem.replace('(./**/', '(./') : stem;
  if (!isLiteral(open)) return { texts, stems: [] };
  if (stem === pattern) return { texts: [pattern, open], stems: isPath ? [`${open.replace(/\/$/, '')}/`] : [] };
  return { texts: open.endsWith(' ') ? [pattern, open.trimEnd()] : texts, stems: [open] };
}

export class Coverage {
  private readonly texts = new Map<string, WrittenRule>();
  private readonly stems = new Map<string, WrittenRule>();
  private readonly stemLengths: number[];

  constructor(rules: readonly WrittenRule[]) {
    // A negation carves an exception out of the rules before it.
    const excepted = new Set(rules.filter(({ content }) => content?.startsWith('!')).map(({ tool }) => tool));
    for (const rule of rules) {
      const { texts, stems } = excepted.has(rule.tool) ? { texts: [], stems: [] } : extentOf(rule);
      for (const text of texts) this.texts.set(text, rule);
      for (const stem of stems) this.stems.set(stem, rule);
    }
    this.stemLengths = [...new Set([...this.stems.keys()].map(({ length }) => length))].sort((a, b) => a - b);
  }

  /** `tool` asks the same about the rule's pattern under another tool. */
  find(rule: WrittenRule, tool?: string): WrittenRule | undefined {
    if (!this.texts.size) return undefined;
    const pattern = patternOf(rule, tool);
    let found = this.texts.get(pattern);
    for (const length of this.stemLengths) {
      if (found || length > pattern.length) break;
      found = this.stems.get(pattern.slice(0, length));
    }
    return found;
  }
}
