// Paths as text, with the separators of any platform.

export const withSlashes = (path: string): string => path.replaceAll('\\', '/');

export const fileName = (path: string): string => path.replace(/^.*[\\/]/s, '');

/** For a word of a shell command, where a backslash is no separator. */
export const afterLastSlash = (word: string): string => word.slice(word.lastIndexOf('/') + 1);
