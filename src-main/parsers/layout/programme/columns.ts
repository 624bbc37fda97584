import { getNodeText, getParent, isElement, type DomElement } from '../dom.ts';
import { foldText } from './date-text.ts';

const COLUMN_LABELS = {
  title:
    /^(?:titel|veranstaltung|gremium|title|event|meeting|committee|(?:event|meeting) (?:name|title)|titre|evenement|spectacle|manifestation|titulo|evento|actividad|acto)$/,
  location: /^(?:(?:veranstaltungs)?ort|raum|location|venue|place|lieu|salle|lugar|sala)$/,
};

type ColumnField = keyof typeof COLUMN_LABELS;

const labelsByTable = new WeakMap<DomElement, string[]>();

const listCells = (row: DomElement | undefined): DomElement[] => row?.children.filter(isElement) ?? [];

/** Returns the folded text of each cell in the first row of `table`. */
function listColumnLabels(table: DomElement): string[] {
  const first = table.children.filter(isElement).find(({ name }) => /^(?:thead|tbody|tr)$/.test(name));
  const row = first?.name === 'tr' ? first : first?.children.find(isElement);
  return listCells(row).map((cell) => foldText(getNodeText(cell)));
}

/** Returns the cell of the table row `record` whose column header names `field`. */
export function findColumnCell(record: DomElement, field: ColumnField): DomElement | undefined {
  const parent = record.name === 'tr' ? getParent(record) : undefined;
  const table = parent?.name === 'tbody' ? getParent(parent) : parent;
  if (!table) return undefined;
  const labels = labelsByTable.get(table) ?? listColumnLabels(table);
  labelsByTable.set(table, labels);
  const cells = listCells(record);
  // A row with merged cells does not line up with the header.
  return cells.length === labels.length
    ? cells[labels.findIndex((label) => COLUMN_LABELS[field].test(label))]
    : undefined;
}
