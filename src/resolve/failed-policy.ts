// Managed settings that exist and yield nothing. Newer releases do not start then; older ones allow no choice of model.
import type { Layer } from '../model/source.ts';

const policyIn = (layers: readonly Layer[]): Layer[] => layers.filter(({ scope }) => scope === 'managed');

function yieldsNothing(layers: readonly Layer[]): boolean {
  return policyIn(layers).every(({ status, accepted }) => status !== 'loaded' || !Object.keys(accepted).length);
}

/** The managed file whose hooks are all lost over a fault, where the policy holds nothing else. */
export function emptiedByHooks(layers: readonly Layer[]): Layer | undefined {
  const source = policyIn(layers).find(
    ({ status, written, accepted }) => status === 'loaded' && written.hooks && !accepted.hooks,
  );
  const isAtFault = source?.problems.some(
    ({ path, kind, cost }) =>
      cost.kind === 'dropped' && cost.paths[0]?.join() === 'hooks' && (path.length > 1 || kind === 'misplaced-hook'),
  );
  return isAtFault && yieldsNothing(layers) ? source : undefined;
}

export function hasFailedPolicy(layers: readonly Layer[]): boolean {
  const isBroken = policyIn(layers).some(
    ({ content, origin, stray }) => content.kind === 'broken' && origin === 'file' && !stray,
  );
  return isBroken ? yieldsNothing(layers) : emptiedByHooks(layers) !== undefined;
}
