import { inspectInput } from '../../parsers/inspect.ts';
import type * as Picker from '../../parsers/layout/picker/index.ts';
import { requireInputKind } from '../../parsers/unsupported-format.ts';

const loadPicker = (): Promise<typeof Picker> => import('../../parsers/layout/picker/index.ts');

export const previewTasks = {
  inspectInput,
  requireInputKind,
  createPageCopy: async (
    ...args: Parameters<typeof Picker.createPageCopy>
  ): Promise<ReturnType<typeof Picker.createPageCopy>> => (await loadPicker()).createPageCopy(...args),
  deriveSelectors: async (
    ...args: Parameters<typeof Picker.deriveSelectors>
  ): Promise<ReturnType<typeof Picker.deriveSelectors>> => (await loadPicker()).deriveSelectors(...args),
  highlightMatches: async (
    ...args: Parameters<typeof Picker.highlightMatches>
  ): Promise<ReturnType<typeof Picker.highlightMatches>> => (await loadPicker()).highlightMatches(...args),
};
