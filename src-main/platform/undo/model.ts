/** The type of state that an undoable action changes. Each has one `UndoHandler` and a label in `locales/en/undo.json`. */
export type UndoKind =
  | 'verdict'
  | 'read'
  | 'note'
  | 'tag'
  | 'group'
  | 'topic'
  | 'assignment'
  | 'exclusion'
  | 'request'
  | 'source'
  | 'sourceWarning'
  | 'watchlist'
  | 'event'
  | 'category'
  | 'categoryMapping'
  | 'eventRule'
  | 'pick'
  | 'venueAcceptance'
  | 'venueDismissal'
  | 'venue';

export type UndoKey = number | string;

/** The state of one entity before and after an action. `null` means that the entity did not exist. */
export interface UndoChange<State, Key extends UndoKey = UndoKey> {
  key: Key;
  before: State | null;
  after: State | null;
}

export interface UndoResult {
  kind: UndoKind;
  /** True if some entities were skipped because they were changed or deleted after the action. */
  isPartial: boolean;
}
