// Places in several lists side by side or one under another, such as a kanban's columns.

/** `index` counts the lane's rows without the one that is being moved. */
export type Slot = { lane: number; index: number };

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

export function slotOf<Row>(lanes: Row[][], isIt: (row: Row) => boolean): Slot {
  const lane = lanes.findIndex((rows) => rows.some(isIt));
  return { lane, index: lanes[lane]?.findIndex(isIt) ?? 0 };
}

export function lastIndexIn(lanes: unknown[][], lane: number, origin: Slot): number {
  return (lanes[lane]?.length ?? 0) - (lane === origin.lane ? 1 : 0);
}

export function nearestSlot(lanes: unknown[][], { lane, index }: Slot, origin: Slot): Slot {
  const within = clamp(lane, 0, lanes.length - 1);
  return { lane: within, index: clamp(index, 0, lastIndexIn(lanes, within, origin)) };
}

/** A gap counts the rows as they are shown, where the moved one is still in its old place. */
export function slotAtGap(lanes: unknown[][], lane: number, gap: number, origin: Slot): Slot {
  return nearestSlot(lanes, { lane, index: lane === origin.lane && gap > origin.index ? gap - 1 : gap }, origin);
}

export function gapAt({ lane, index }: Slot, origin: Slot): number {
  return lane === origin.lane && index > origin.index ? index + 1 : index;
}
