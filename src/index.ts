// The library. Each call takes a `Host`, which is all that it may see of the machine.
export { lint } from './api/lint.ts';
export { resolve } from './api/resolve.ts';
export type { Options } from './api/subject.ts';
export { explain } from './api/explain.ts';
export type * from './model/explanation.ts';
