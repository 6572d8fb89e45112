import {
  type ColumnDef,
  type ColumnSort,
  functionalUpdate,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { cn } from './cn';

/** On a phone a row becomes a two-column grid, and `phone` says where a cell goes in it. */
type Layout = { className?: string; phone?: 'title' | 'aside' | 'line' | 'half' | 'hidden' };

/** `sorts` is the direction of the first press on its header. */
export type Column<Row> = Layout & {
  id: string;
  header: string;
  cell: (row: Row) => ReactNode;
  sorts?: 'asc' | 'desc';
};

/** The server sorts, and a selection may reach beyond the page, so both belong to the screen. */
export type TableControls<Row> = {
  sorting?: { value: ColumnSort; onChange: (value: ColumnSort) => void };
  selection?: { ids: number[]; onChange: (ids: number[]) => void; nameOf: (row: Row) => string };
};

const features = tableFeatures({ rowSortingFeature, rowSelectionFeature, columnMeta: {} as Layout });

const ON_PHONE = {
  title: 'max-md:col-start-1 max-md:row-start-1 max-md:text-sm',
  aside: 'max-md:col-start-2 max-md:row-start-1 max-md:justify-self-end',
  line: 'max-md:col-span-2',
  half: '',
  hidden: 'max-md:hidden',
};

const HEADER = 'sticky top-14 z-10 h-9 truncate border-b bg-white text-xs font-medium text-muted';

function Check(props: ComponentProps<'input'>): ReactElement {
  return (
    <label className="relative z-1 grid h-9 w-10 cursor-pointer place-items-center max-md:h-11 max-md:w-8 max-md:justify-items-start">
      <input type="checkbox" className="size-4 accent-brand" {...props} />
    </label>
  );
}

type Props<Row> = TableControls<Row> & { label: string; columns: Column<Row>[]; rows: Row[] };

export function DataTable<Row extends { id: number }>({
  label,
  columns,
  rows,
  sorting,
  selection,
}: Props<Row>): ReactElement {
  const t = useTranslations('admin.list');
  const definitions = columns.map(({ id, header, cell, sorts, ...meta }): ColumnDef<typeof features, Row> => ({
    id,
    meta,
    header,
    enableSorting: Boolean(sorts && sorting),
    sortDescFirst: sorts === 'desc',
    accessorFn: (row) => row.id,
    cell: ({ row }) => cell(row.original),
  }));
  const state = {
    sorting: sorting ? [sorting.value] : [],
    rowSelection: Object.fromEntries((selection?.ids ?? []).map((id) => [id, true as const])),
  };
  const table = useTable({
    features,
    state,
    columns: definitions,
    data: rows,
    manualSorting: true,
    enableSortingRemoval: false,
    enableMultiSort: false,
    getRowId: (row) => String(row.id),
    onSortingChange: (update) => functionalUpdate(update, state.sorting).forEach((sort) => sorting?.onChange(sort)),
    onRowSelectionChange: (update) =>
      selection?.onChange(Object.keys(functionalUpdate(update, state.rowSelection)).map(Number)),
  });

  return (
    <table
      aria-label={label}
      className="w-full border-separate border-spacing-0 text-left text-[13px] max-md:block md:table-fixed"
    >
      <thead className="max-md:hidden">
        <tr>
          {selection && (
            <td className={cn(HEADER, 'w-10')}>
              <Check
                aria-label={t('selectAll')}
                checked={table.getIsAllPageRowsSelected()}
                onChange={table.getToggleAllPageRowsSelectedHandler()}
              />
            </td>
          )}
          {table.getFlatHeaders().map(({ id, column }) => {
            const direction = column.getIsSorted();
            const title = column.columnDef.header as string;
            const Arrow = direction === 'asc' ? ArrowUp : ArrowDown;
            return (
              <th
                key={id}
                scope="col"
                aria-sort={direction ? `${direction}ending` : undefined}
                className={cn(HEADER, 'px-3', column.columnDef.meta?.className)}
              >
                {column.getCanSort() ? (
                  <button
                    type="button"
                    onClick={column.getToggleSortingHandler()}
                    className={cn(
                      'inline-flex h-8 items-center gap-1 -outline-offset-2 hover:text-ink',
                      direction && 'text-ink',
                    )}
                  >
                    {title}
                    {direction && <Arrow className="size-3" />}
                  </button>
                ) : (
                  title
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody className="max-md:block">
        {table.getRowModel().rows.map((row) => (
          <tr
            key={row.id}
            className={cn(
              'relative max-md:grid max-md:grid-cols-[minmax(0,1fr)_auto] max-md:items-center max-md:gap-x-3 max-md:gap-y-1 max-md:border-b max-md:py-3',
              selection && 'max-md:pl-8',
              row.getIsSelected() ? 'bg-brand-tint/40' : 'hover:bg-ink/2',
            )}
          >
            {selection && (
              <td className="max-md:absolute max-md:top-0 max-md:left-0 md:border-b">
                <Check
                  aria-label={t('select', { name: selection.nameOf(row.original) })}
                  checked={row.getIsSelected()}
                  onChange={row.getToggleSelectedHandler()}
                />
              </td>
            )}
            {row.getAllCells().map((cell) => {
              const { meta, cell: renderer } = cell.column.columnDef;
              return (
                <td
                  key={cell.id}
                  className={cn(
                    'truncate max-md:empty:hidden md:h-10 md:border-b md:px-3',
                    ON_PHONE[meta?.phone ?? 'line'],
                    meta?.className,
                  )}
                >
                  {/* Called, not mounted: it is new on each render, and remounting a cell would drop its focus. */}
                  {typeof renderer === 'function' && renderer(cell.getContext())}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
