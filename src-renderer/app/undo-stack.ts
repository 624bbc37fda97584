import { UNDO_STACK_KEY, type Undoable } from '../ui/feedback.ts';

const MAX_DEPTH = 200;

/** An entry restored after a reload has only its action id. */
type UndoEntry = Pick<Undoable, 'undo'> & Partial<Undoable>;

/**
 * The renderer's undo stack. Action ids survive a reload in `sessionStorage`; messages do not, as they quote headlines.
 */
export class UndoStack {
  #entries: UndoEntry[] = (JSON.parse(sessionStorage.getItem(UNDO_STACK_KEY) ?? '[]') as number[]).map(
    (undo) => ({ undo }),
  );

  push(step: UndoEntry): void {
    const entry = { ...step };
    this.#setEntries([...this.#entries, entry].slice(-MAX_DEPTH));
    if (!(step.undo instanceof Promise)) return;
    step.undo.then(
      (actionId) => {
        entry.undo = actionId;
        this.#setEntries(this.#entries);
      },
      () => this.#setEntries(this.#entries.filter((other) => other !== entry)),
    );
  }

  pop(): UndoEntry | undefined {
    const entry = this.#entries.at(-1);
    this.#setEntries(this.#entries.slice(0, -1));
    return entry;
  }

  #setEntries(entries: UndoEntry[]): void {
    this.#entries = entries;
    const actionIds = entries.map(({ undo }) => undo).filter((undo) => typeof undo === 'number');
    sessionStorage.setItem(UNDO_STACK_KEY, JSON.stringify(actionIds));
  }
}
