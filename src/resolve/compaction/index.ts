export { resolveCompaction } from './compaction.ts';
export { featureFlagsOf } from './feature-flags.ts';
export { resolveIdle } from './idle.ts';
export { providerChoiceOf, providerOf } from './provider.ts';
export { launchRefusals } from './refusals.ts';
