// Read, Edit, Write, Glob, Grep and the like.
import { TOOL_LISTS } from '../../../facts/tool-calls.ts';
import type { PermissionRule } from '../../../types/permissions.ts';
import type { Ruling } from '../../../types/verdict.ts';
import { inKnownCase, withSlashes } from '../../platform.ts';
import { absolutePath } from '../folders.ts';
import type { Checks, DecisionContext } from './context.ts';
import { acceptsEdits, isInWorkingFolders, pathRules, protectionRuling } from './paths.ts';
import { byRule, type FirmRuling, type Matches, toCheck } from './rule-checks.ts';

const OUTSIDE = 'it is outside the working folders, and no rule matches';

/** A Read deny rule also stops a change of the file. */
function readDenials(tool: string, path: string, context: DecisionContext): PermissionRule[] {
  const applies = tool === 'Edit' || (tool === 'Write' && context.configuration.release.has('read-deny-stops-writes'));
  return applies ? pathRules('deny', 'Read', path, context).concat(context.deny.wholeTool('Read')) : [];
}

function readRuling(matches: Matches, isInside: boolean, { usesClassifier }: DecisionContext): Ruling {
  const byRules = byRule(matches.ask) ?? byRule(matches.allow);
  if (byRules) return byRules;
  if (isInside) return { decision: 'allow', reason: 'it reads in the working folders' };
  return usesClassifier
    ? { decision: 'allow', reason: 'this mode allows reading anywhere' }
    : { decision: 'ask', reason: OUTSIDE };
}

function editRuling(matches: Matches, path: string, isInside: boolean, context: DecisionContext): FirmRuling {
  const restricted = byRule(matches.ask) ?? protectionRuling(path, context);
  if (restricted) return restricted;
  if (context.mode === 'plan') return { decision: 'ask', reason: 'plan mode asks before every edit', needsUser: true };
  const allowed = byRule(matches.allow);
  if (allowed) return allowed;
  if (isInside && acceptsEdits(context))
    return { decision: 'allow', reason: 'this mode accepts edits in the working folders' };
  return { decision: 'ask', reason: isInside ? 'no rule matches' : OUTSIDE };
}

/** `ofTool` are the rules for the whole tool and for its parameters. */
export function checkFileTool(
  { tool, ruleTool, text }: { tool: string; ruleTool: 'Read' | 'Edit'; text: string },
  ofTool: Matches,
  context: DecisionContext,
): Checks {
  const { folders, configuration } = context;
  const { platform } = configuration;
  const written = absolutePath(withSlashes(text, platform), folders.working, folders.home);
  const path = inKnownCase(written, [folders.home].concat(folders.open), platform);
  const isInside = isInWorkingFolders(path, context);
  const reachesHere = ({ text }: PermissionRule): boolean =>
    isInside || !text.endsWith('(*)') || !configuration.release.has('star-rule-stays-in-working-folders');
  const ofPath = pathRules('deny', ruleTool, path, context).concat(readDenials(tool, path, context));
  const editsToo = ruleTool === 'Read' && !isInside ? pathRules('allow', 'Edit', path, context) : [];
  const matches: Matches = {
    deny: ofPath.concat(ofTool.deny),
    ask: pathRules('ask', ruleTool, path, context).concat(ofTool.ask),
    allow: pathRules('allow', ruleTool, path, context).concat(ofTool.allow.filter(reachesHere), editsToo),
  };
  const setting = isInside
    ? undefined
    : context.switchedOn(`block${ruleTool === 'Read' ? 'Reads' : 'Writes'}OutsideWorkingDirectories`);
  const ruling =
    byRule(matches.deny) ??
    (setting && { decision: 'deny' as const, reason: 'a setting blocks this outside the working folders', setting }) ??
    (ruleTool === 'Read' ? readRuling(matches, isInside, context) : editRuling(matches, path, isInside, context));
  return {
    parts: [toCheck({ text, subject: { kind: 'path', tool: ruleTool, path } }, matches, ruling)],
    refusal: ofPath.length && TOOL_LISTS.checkedBeforeHooks.includes(tool) ? 'path-denied' : undefined,
  };
}
