import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/icon-button';
import { moveEntry } from '@/lib/common/lists';

type Props<Row> = {
  rows: Row[];
  index: number;
  labels: Record<'up' | 'down' | 'remove', string>;
  onChange: (rows: Row[]) => void;
};

/** Move one row of a list up or down, or take it out. */
export function ReorderButtons<Row>({ rows, index, labels, onChange }: Props<Row>): ReactElement {
  const moveTo = (place: number): void => onChange(moveEntry(rows, index, place));
  return (
    <>
      <IconButton label={labels.up} Icon={ArrowUp} disabled={index === 0} onClick={() => moveTo(index - 1)} />
      <IconButton
        label={labels.down}
        Icon={ArrowDown}
        disabled={index === rows.length - 1}
        onClick={() => moveTo(index + 1)}
      />
      <IconButton label={labels.remove} Icon={X} onClick={() => onChange(rows.toSpliced(index, 1))} />
    </>
  );
}
