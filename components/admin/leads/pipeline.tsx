import {
  type Announcements,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  type KeyboardCoordinateGetter,
  KeyboardSensor,
  MouseSensor,
  pointerWithin,
  rectIntersection,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { useTranslations } from 'next-intl';
import { type ReactElement, useId, useState } from 'react';
import { useApiChange } from '@/lib/client/queries';
import { LEAD_STATUSES, type LeadStatus } from '@/lib/domain/leads/rules';
import type { Lead } from '@/lib/domain/leads/schema';
import { useAttempt } from '../use-attempt';
import { CardFace, PipelineColumn } from './pipeline-column';

const COLUMN_PADDING = 8;

/** An arrow key carries the card a whole column. */
const toNextColumn: KeyboardCoordinateGetter = (event, { context, currentCoordinates }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
  const next = step && LEAD_STATUSES[LEAD_STATUSES.indexOf(context.over?.id as LeadStatus) + step];
  const column = next ? context.droppableRects.get(next) : undefined;
  if (step) event.preventDefault();
  return column && { x: column.left + COLUMN_PADDING, y: currentCoordinates.y };
};

const underPointerOrCard: CollisionDetection = (drag) =>
  drag.pointerCoordinates ? pointerWithin(drag) : rectIntersection(drag);

export function Pipeline(): ReactElement {
  const t = useTranslations('leads');
  const change = useApiChange('PATCH /api/leads/{id}');
  const { attempt } = useAttempt(t('form.updateFailed'));
  const [lifted, setLifted] = useState<Lead>();
  // They stay on top of their new column, where they were dropped, although its order may put them pages away.
  const [moved, setMoved] = useState<Lead[]>([]);
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 5 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
    useSensor(KeyboardSensor, { coordinateGetter: toNextColumn, scrollBehavior: 'auto' }),
  );
  const column = (id: string | number): { column: string } => ({ column: t(`statuses.${id as LeadStatus}`) });
  const announcements: Announcements = {
    onDragStart: () => t('pipeline.lifted'),
    onDragOver: ({ over }) => (over ? t('pipeline.over', column(over.id)) : undefined),
    onDragEnd: ({ over }) => (over ? t('pipeline.dropped', column(over.id)) : t('pipeline.cancelled')),
    onDragCancel: () => t('pipeline.cancelled'),
  };

  async function drop({ over }: DragEndEvent): Promise<void> {
    const [lead, status] = [lifted, over?.id as LeadStatus | undefined];
    setLifted(undefined);
    if (!lead || !status || status === lead.status) return;
    const others = (leads: Lead[]): Lead[] => leads.filter(({ id }) => id !== lead.id);
    setMoved((leads) => [{ ...lead, status }, ...others(leads)]);
    if (!(await attempt(() => change.mutateAsync({ params: { id: lead.id }, body: { status } })))) setMoved(others);
  }

  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      collisionDetection={underPointerOrCard}
      accessibility={{ announcements, screenReaderInstructions: { draggable: t('pipeline.help') } }}
      onDragStart={({ active }) => setLifted(active.data.current?.lead as Lead)}
      onDragEnd={drop}
      onDragCancel={() => setLifted(undefined)}
    >
      <div className="relative -mx-4 grid grid-cols-[repeat(4,minmax(14rem,1fr))] gap-3 overflow-x-auto px-4 pb-2 md:mx-0 md:px-0">
        {LEAD_STATUSES.map((status) => (
          <PipelineColumn key={status} status={status} moved={moved} />
        ))}
      </div>
      <DragOverlay dropAnimation={null} className="cursor-grabbing drop-shadow-lg *:pointer-events-none">
        {lifted && <CardFace lead={lifted} />}
      </DragOverlay>
    </DndContext>
  );
}
