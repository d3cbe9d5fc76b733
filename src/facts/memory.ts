import limits from '../../schemas/memory.json' with { type: 'json' };

/** What Claude Code loads of MEMORY.md (`index`) and CLAUDE.md, and what it carries over a compaction. */
export const MEMORY_LIMITS = limits;
