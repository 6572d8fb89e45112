import { type ColumnDef, tableFeatures, useTable } from '@tanstack/react-table';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { cn } from './cn';

/** On a phone a row becomes a two-column grid, and `phone` says where a cell goes in it. */
type Layout = { className?: string; phone?: 'title' | 'aside' | 'line' | 'half' | 'hidden' };

export type Column<Row> = Layout & { id: string; header: string; cell: (row: Row) => ReactNode };

const features = tableFeatures({ columnMeta: {} as Layout });

const ON_PHONE = {
  title: 'max-md:col-start-1 max-md:row-start-1 max-md:text-sm',
  aside: 'max-md:col-start-2 max-md:row-start-1 max-md:justify-self-end',
  line: 'max-md:col-span-2',
  half: '',
  hidden: 'max-md:hidden',
};

/** Makes its whole row or card clickable. Other controls in there must be `relative`, to lie above it. */
export function RowButton(props: ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      className="block max-w-full truncate text-left font-medium -outline-offset-2 after:absolute after:inset-0"
      {...props}
    />
  );
}

type Props<Row> = { label: string; columns: Column<Row>[]; rows: Row[] };

export function DataTable<Row extends { id: number }>({ label, columns, rows }: Props<Row>): ReactElement {
  const definitions = columns.map(({ id, header, cell, ...meta }): ColumnDef<typeof features, Row> => ({
    id,
    meta,
    header,
    cell: ({ row }) => cell(row.original),
  }));
  const table = useTable({ features, columns: definitions, data: rows, getRowId: (row) => String(row.id) });

  return (
    <table
      aria-label={label}
      className="w-full border-separate border-spacing-0 text-left text-[13px] max-md:block md:table-fixed"
    >
      <thead className="max-md:hidden">
        <tr>
          {table.getFlatHeaders().map(({ id, column: { columnDef } }) => (
            <th
              key={id}
              scope="col"
              className={cn(
                'sticky top-14 z-10 h-9 truncate border-b bg-white px-3 text-xs font-medium text-muted',
                columnDef.meta?.className,
              )}
            >
              {columnDef.header as string}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="max-md:block">
        {table.getRowModel().rows.map((row) => (
          <tr
            key={row.id}
            className="relative hover:bg-ink/2 max-md:grid max-md:grid-cols-[minmax(0,1fr)_auto] max-md:items-center max-md:gap-x-3 max-md:gap-y-1 max-md:border-b max-md:py-3"
          >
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
