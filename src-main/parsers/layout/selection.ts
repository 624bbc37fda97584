import type { DomElement, LoadedDocument } from './dom.ts';
import { RECORD_FIELDS, type LayoutSelectors, type RecordField } from './model.ts';
import { assertValidSelectors, getMarkupLength } from './selector-engine.ts';

/** For each field that has a selector, the element that it names in each record. */
export type FieldElements = Partial<Record<RecordField, Map<DomElement, DomElement>>>;

export interface Selection {
  records: DomElement[];
  fields: FieldElements;
  unmatchedSelector: string | null;
}

const getStart = (element: DomElement | undefined): number => element?.startIndex ?? Infinity;

/** Pairs each of `records` with the nearest of `dates` before it, or after it if the page starts with a record. */
function mapOutsideDates(records: DomElement[], dates: DomElement[]): Map<DomElement, DomElement> {
  const isDateFirst = getStart(dates[0]) < getStart(records[0]);
  const datesByRecord = new Map<DomElement, DomElement>();
  let dateIndex = 0;
  for (const [index, record] of records.entries()) {
    while (getStart(dates[dateIndex]) < getStart(record)) dateIndex++;
    const date = dates[isDateFirst ? dateIndex - 1 : dateIndex];
    if (date && getStart(date) < getStart(records[index + 1])) datesByRecord.set(record, date);
  }
  return datesByRecord;
}

function mapFieldElements(
  { engine, root }: LoadedDocument,
  records: DomElement[],
  field: RecordField,
  selector: string,
): Map<DomElement, DomElement> {
  const innerElements = new Map(
    records.flatMap((record) => {
      const element = engine.selectFirst(record, selector);
      return element ? [[record, element] as const] : [];
    }),
  );
  const elements =
    innerElements.size === 0 && field === 'date'
      ? mapOutsideDates(records, engine.selectAll(root, selector))
      : innerElements;
  // The parsers read the text of each element once per record.
  for (const element of elements.values()) engine.chargeSteps(getMarkupLength(element));
  return elements;
}

/** Applies `selectors` to `document`. Throws a `ProblemError` if one is invalid or too costly. */
export function applySelectors(document: LoadedDocument, selectors: LayoutSelectors): Selection {
  assertValidSelectors(selectors);
  const records = document.engine.selectAll(document.root, selectors.record);
  const fields: FieldElements = {};
  let unmatchedSelector = records.length === 0 ? selectors.record : null;
  for (const field of RECORD_FIELDS) {
    const selector = selectors[field];
    if (!selector) continue;
    fields[field] = mapFieldElements(document, records, field, selector);
    if (fields[field].size === 0) unmatchedSelector ??= selector;
  }
  return { records, fields, unmatchedSelector };
}
