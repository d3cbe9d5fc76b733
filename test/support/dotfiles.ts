/** The user's settings, where stow keeps them. */
export const SETTINGS = 'claude/.claude/settings.json';

const withWindow = (tokens: number) => ({ [SETTINGS]: `{\n  "autoCompactWindow": ${tokens}\n}\n` });
export const WITH_ERROR = withWindow(50_000);
export const WITH_WARNING = withWindow(150_000);
export const CLEAN = withWindow(500_000);
