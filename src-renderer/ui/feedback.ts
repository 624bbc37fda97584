import { createContext } from 'react';
import type { UndoResult } from '../../src-main/platform/undo/model.ts';
import { useRequiredContext } from './useRequiredContext.ts';

/** The `sessionStorage` key of the renderer's undo action ids. */
export const UNDO_STACK_KEY = 'undoStack';

export interface Undoable {
  /** What was done: "3 stories spiked". */
  message: string;
  /** The action id from the API's `undo` field. A promise lets an undo follow before the response arrives. */
  undo: number | Promise<number>;
  /** Called when the undo starts, to update local state such as the selection. `request` rejects on a conflict. */
  onUndo?: (request: Promise<UndoResult>) => unknown;
}

/** Feedback messages for the user. All of them are announced to screen readers. */
export interface Feedback {
  /** Shows a temporary toast. */
  showMessage: (message: string) => void;
  /** Shows `error` as a localized toast. */
  showError: (error: unknown) => void;
  /** Shows a toast with an Undo button and pushes `step` onto the undo stack. */
  showUndoable: (step: Undoable) => void;
  /** Announces `message` to screen readers only. */
  announce: (message: string) => void;
}

export const FeedbackContext = createContext<Feedback | null>(null);

export function useFeedback(): Feedback {
  return useRequiredContext(FeedbackContext);
}
