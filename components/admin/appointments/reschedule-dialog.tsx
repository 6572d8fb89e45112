import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { SlotPicker } from '@/components/booking/slot-picker';
import { useLocalSlotChoice } from '@/components/booking/use-slot-choice';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApiChange } from '@/lib/client/queries';
import { formatMoment } from '@/lib/common/format';
import type { Appointment } from '@/lib/domain/appointments/schema';
import type { AgendaStart } from '@/lib/domain/availability/schema';
import { ChangeDialog } from '../change-dialog';

type Props = { appointment: Appointment; start: AgendaStart; onClose: () => void };

export function RescheduleDialog({
  appointment: { id, clientName, startsAt, timeZone },
  start,
  onClose,
}: Props): ReactElement {
  const text = useMessages().admin.appointments;
  const zone = useBusinessZone();
  const choice = useLocalSlotChoice(start);
  const change = useApiChange('PATCH /api/appointments/{id}/reschedule');
  const [tried, setTried] = useState(false);

  async function save(): Promise<{ message?: string } | undefined> {
    setTried(true);
    return choice.chosen && change.mutateAsync({ params: { id }, body: { timeSlotId: choice.chosen.id } });
  }

  return (
    <ChangeDialog
      shape="wide"
      title={text.rescheduleTitle}
      description={`${clientName} · ${formatMoment(startsAt, zone)}`}
      action={text.reschedule}
      failedText={text.rescheduleFailed}
      save={save}
      onClose={onClose}
    >
      <SlotPicker choice={choice} clientZone={timeZone} />
      {tried && !choice.chosen && (
        <p role="alert" className="mt-3 text-sm text-danger">
          {text.slotRequired}
        </p>
      )}
    </ChangeDialog>
  );
}
