export type RowState = 'shown' | 'hidden' | 'overridden' | 'locked' | 'unknown';

/** A row of Claude Code's `/config` screen. */
export interface Row {
  label: string;
  state: RowState;
  /** The submenu that holds it. */
  group?: string;
}
