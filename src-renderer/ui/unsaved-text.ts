import { createContext } from 'react';
import { useRequiredContext } from './useRequiredContext.ts';

interface EditedField {
  /** The field's text before the first edit since it was mounted or saved. */
  savedText: string;
  isSubmitted: boolean;
}

const editedFields = new WeakMap<Element, EditedField>();

const FIELD_SELECTOR = 'input:not([type=search]), textarea, [contenteditable]';
const ERROR_SELECTOR = '[role=alert], [aria-invalid=true]';

function getText(field: Element): string {
  return field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement
    ? field.value
    : field.textContent;
}

/** A submitted form counts as saved unless it shows an error. */
function isSaved(field: Element, { isSubmitted }: EditedField): boolean {
  return isSubmitted && !field.closest('form')?.querySelector(ERROR_SELECTOR);
}

/** Call it before `field` changes. Fields outside a form, such as filters, are ignored. */
export function recordEdit(field: Element): void {
  if (!field.closest('form')) return;
  const edit = editedFields.get(field);
  const savedText = edit && !isSaved(field, edit) ? edit.savedText : getText(field);
  editedFields.set(field, { savedText, isSubmitted: false });
}

export function recordSubmit(form: Element): void {
  for (const field of form.querySelectorAll(FIELD_SELECTOR)) {
    const edit = editedFields.get(field);
    if (edit) edit.isSubmitted = true;
  }
}

/** Whether a field in `root` has unsaved text. A `data-unsaved` attribute around a field overrides the tracking. */
export function hasUnsavedText(root: ParentNode | null): boolean {
  return [...(root?.querySelectorAll(FIELD_SELECTOR) ?? [])].some((field) => {
    const override = field.closest('[data-unsaved]')?.getAttribute('data-unsaved');
    if (override) return override === 'true';
    const edit = editedFields.get(field);
    return edit !== undefined && !isSaved(field, edit) && getText(field) !== edit.savedText;
  });
}

/** Calls `discard` at once if `root` has no unsaved text, otherwise after the user confirms. */
export type DiscardGuard = (root: ParentNode | null, discard: () => void) => void;

export const DiscardGuardContext = createContext<DiscardGuard | null>(null);

export function useDiscardGuard(): DiscardGuard {
  return useRequiredContext(DiscardGuardContext);
}
