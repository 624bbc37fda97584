import type { Command } from 'commander';
import { toLayoutSelectors, type LayoutSelectors } from '../../parsers/layout/model.ts';
import { ProblemError } from '../../shared/problem.ts';

export type SelectorOptions = Partial<
  Record<'selector' | 'titleSelector' | 'linkSelector' | 'dateSelector' | 'timeSelector', string>
>;

export function addSelectorOptions(command: Command): Command {
  return command
    .option('--selector <css>', 'each entry of a list or programme page, or the part of a document to watch')
    .option('--title-selector <css>', 'the title within an entry')
    .option('--link-selector <css>', 'the link within an entry')
    .option('--date-selector <css>', 'the date within an entry, or the heading above it')
    .option('--time-selector <css>', 'the start time within an event');
}

export function parseSelectorOptions(options: SelectorOptions): LayoutSelectors | undefined {
  const { selector, titleSelector, linkSelector, dateSelector, timeSelector } = options;
  const selectors = toLayoutSelectors((field) =>
    field === 'record' ? selector : options[`${field}Selector`],
  );
  if (!selectors && (selector ?? titleSelector ?? linkSelector ?? dateSelector ?? timeSelector) !== undefined)
    throw new ProblemError('selectorMissing');
  return selectors ?? undefined;
}
