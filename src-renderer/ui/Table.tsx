import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import type { RowKey } from './selection.ts';
import './Table.css';

const PAGE_ROWS = 100;
const FIRST_PAINT_ROWS = 12;

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Use `end` for numbers and row buttons. */
  align?: 'end';
  /** A CSS width. Columns without one share the rest. */
  width?: string;
  hideHeader?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  getKey: (row: Row) => RowKey;
  /** Set if the server has more rows than `rows`. */
  onMore?: (() => unknown) | undefined;
}

function Rows<Row>({ columns, rows, getKey, limit }: TableProps<Row> & { limit: number }): ReactNode {
  return rows.slice(0, limit).map((row) => (
    <tr key={getKey(row)}>
      {columns.map(({ header, align, hideHeader, cell }) => (
        <td key={header} data-align={align} data-header={hideHeader ? undefined : header}>
          {cell(row)}
        </td>
      ))}
    </tr>
  ));
}

/** Renders `rows` in pages of `PAGE_ROWS`. */
export function Table<Row>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows, onMore } = props;
  const { t } = useTranslation();
  const [limit, setLimit] = useState(PAGE_ROWS);
  // Rows with links and menus are slow to render, so they are deferred and do not block typing.
  const deferredProps = useDeferredValue(props);
  const deferredLimit = useDeferredValue(limit, FIRST_PAINT_ROWS);
  const body = useMemo(
    () => <Rows {...deferredProps} limit={deferredLimit} />,
    [deferredProps, deferredLimit],
  );

  function showMore(): void {
    setLimit(limit + PAGE_ROWS);
    if (limit + PAGE_ROWS > rows.length) onMore?.();
  }

  return (
    <div className="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, align, width, hideHeader }) => (
              <th key={header} scope="col" className="kicker" data-align={align} style={{ width }}>
                <span className={hideHeader ? 'visually-hidden' : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
      {(rows.length > limit || onMore) && <Button onPress={showMore}>{t('common.showMore')}</Button>}
    </div>
  );
}

interface RowNameProps {
  name: string;
  /** Path of the row's detail screen. */
  to?: string | undefined;
  /** Secondary text on a second line. */
  detail?: ReactNode;
}

/** The cell that identifies a row: its name, with an optional link and detail. */
export function RowName({ name, to, detail }: RowNameProps): ReactNode {
  return (
    <div className="row-name">
      {to === undefined ? (
        <span>{name}</span>
      ) : (
        <Link href={to} className="truncate">
          {name}
        </Link>
      )}
      {detail && <span className="soft truncate">{detail}</span>}
    </div>
  );
}
