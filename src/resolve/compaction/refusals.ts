import type { Configuration, Refusal } from '../../model/configuration.ts';
import { formatNumber } from '../../text/wording.ts';
import { maxWindow, MIN_WINDOW, readWindowFlag } from './numbers.ts';
import { WINDOW_VARIABLE } from './written-windows.ts';

/** What in Claude Code's own flags stops it from starting. */
export function launchRefusals(configuration: Configuration): Refusal[] {
  const { launch, release } = configuration;
  if (launch.autocompact === undefined) return [];
  const place = configuration.flagPlace('autocompact');
  if (!release.has('autocompact-flag')) {
    const { since } = release.rangeOf('autocompact-flag');
    return [{ place, cause: `--autocompact is unknown before ${since}`, help: `upgrade, or set ${WINDOW_VARIABLE}` }];
  }
  if (readWindowFlag(launch.autocompact, release) !== undefined) return [];
  const upTo = release.has('window-maximum') ? `to ${formatNumber(maxWindow(release))}` : 'up';
  const cause = `--autocompact takes auto, or a window from ${formatNumber(MIN_WINDOW)} ${upTo}`;
  return [{ place, cause, help: 'write it as 500k, 500000 or 500' }];
}
