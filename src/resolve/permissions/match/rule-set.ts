import { currentToolName } from '../../../facts/tools.ts';
import { matchesWildcard } from '../../../formats/wildcard.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import { lazy, memoize } from '../../../util/lazy.ts';
import type { Folders } from '../folders.ts';
import { type CommandRule, CommandRules } from './commands.ts';
import { PathRules } from './paths.ts';

const DOMAIN = 'domain:';

const bareHost = (host: string): string => (host.endsWith('.') ? host.slice(0, -1) : host).toLowerCase();

/** A leading `*.` stands for any subdomains. Any other `*` stays between two dots. */
function matchesHost(pattern: string, host: string): boolean {
  if (pattern === '*' || pattern === host) return true;
  if (!pattern.includes('*')) return false;
  const [wanted, labels] = [pattern.split('.'), host.split('.')];
  const extra = labels.length - wanted.length;
  if (extra < 0 || (extra > 0 && wanted[0] !== '*')) return false;
  return wanted.every((label, at) => matchesWildcard(label, labels[at + extra] as string));
}

/** The rules of one list, indexed on first use. Each method gives all the rules that match. */
export class RuleSet {
  /** Whether any rule has no content. */
  readonly hasWholeTools: boolean;
  readonly commands: () => CommandRules;
  readonly #paths: (tool: string) => PathRules;
  readonly #hosts: () => { rule: PermissionRule; pattern: string }[];
  readonly #withContent: Map<string, PermissionRule[]>;
  readonly #bare: Map<string, PermissionRule[]>;
  readonly #toolPatterns: PermissionRule[];

  constructor(rules: readonly PermissionRule[], folders: () => Folders) {
    const byTool = (some: PermissionRule[]): Map<string, PermissionRule[]> =>
      Map.groupBy(some, ({ tool }) => currentToolName(tool));
    const bare = rules.filter(({ content }) => content === undefined);
    this.hasWholeTools = bare.length > 0;
    this.#bare = byTool(bare);
    this.#toolPatterns = bare.filter(({ tool }) => tool.includes('*'));
    this.#withContent = byTool(rules.filter(({ content }) => content !== undefined));
    this.commands = lazy(() => new CommandRules(this.withContent('Bash')));
    this.#paths = memoize((tool) => new PathRules(this.withContent(tool), folders()));
    this.#hosts = lazy(() =>
      this.withContent('WebFetch')
        .filter(({ content }) => content?.startsWith(DOMAIN))
        .map((rule) => ({ rule, pattern: bareHost(rule.content?.slice(DOMAIN.length) ?? '') })),
    );
  }

  withContent(tool: string): readonly PermissionRule[] {
    return this.#withContent.get(tool) ?? [];
  }

  /** The rules for every call of a tool: by its name, its MCP server or a wildcard. */
  wholeTool(tool: string): readonly PermissionRule[] {
    return this.hasWholeTools ? this.#wholeTool(tool) : [];
  }

  readonly #wholeTool = memoize((tool: string): PermissionRule[] => {
    const serverEnd = tool.startsWith('mcp__') ? tool.indexOf('__', 'mcp__'.length + 1) : -1;
    const ofServer = serverEnd < 0 ? undefined : this.#bare.get(tool.slice(0, serverEnd));
    const byPattern = this.#toolPatterns.filter((rule) => matchesWildcard(rule.tool, tool));
    return (this.#bare.get(tool) ?? []).concat(ofServer ?? [], byPattern);
  });

  /** The rules that match any of the forms of one command. */
  matchingCommands(texts: readonly string[]): CommandRule[] {
    const commands = this.commands();
    return texts.length === 1
      ? commands.matching(texts[0] as string)
      : texts.flatMap((text) => commands.matching(text));
  }

  path(tool: 'Read' | 'Edit', path: string): PermissionRule[] {
    return this.#withContent.has(tool) ? this.#paths(tool).matching(path) : [];
  }

  host(host: string): PermissionRule[] {
    const bare = bareHost(host);
    return this.#hosts()
      .filter(({ pattern }) => matchesHost(pattern, bare))
      .map(({ rule }) => rule);
  }
}
