import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApiChange } from '@/lib/client/queries';
import { formatMoment } from '@/lib/common/format';
import { APPOINTMENT_STATUSES, type AppointmentStatus } from '@/lib/domain/appointments/rules';
import type { Appointment } from '@/lib/domain/appointments/schema';
import { ChangeDialog } from '../change-dialog';

export function StatusDialog({
  appointment,
  onClose,
}: {
  appointment: Appointment;
  onClose: () => void;
}): ReactElement {
  const {
    admin: { appointments: text },
    common,
  } = useMessages();
  const zone = useBusinessZone();
  const change = useApiChange('PATCH /api/appointments/{id}/status');
  const [status, setStatus] = useState<AppointmentStatus>(
    appointment.status === 'confirmed' ? 'completed' : 'confirmed',
  );

  return (
    <ChangeDialog
      title={text.changeStatus}
      description={`${appointment.clientName} · ${formatMoment(appointment.startsAt, zone)}`}
      action={text.save}
      failedText={text.statusFailed}
      save={() => change.mutateAsync({ params: { id: appointment.id }, body: { status } })}
      onClose={onClose}
    >
      <div role="radiogroup" aria-label={text.newStatus} className="space-y-2 text-sm">
        {APPOINTMENT_STATUSES.filter((option) => option !== appointment.status).map((option) => (
          <label
            key={option}
            className="flex cursor-pointer gap-3 rounded-lg border p-3 has-checked:border-brand has-checked:bg-brand-tint/40"
          >
            <input
              type="radio"
              name="status"
              checked={status === option}
              onChange={() => setStatus(option)}
              className="mt-0.5 size-4 shrink-0 accent-brand"
            />
            <span>
              <span className="block font-medium">{common.appointmentStatus[option]}</span>
              <span className="text-[13px] text-muted">{text.statusHints[option]}</span>
            </span>
          </label>
        ))}
      </div>
    </ChangeDialog>
  );
}
