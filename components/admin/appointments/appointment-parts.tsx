import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { AppointmentBadge } from '@/components/booking/status-badge';
import { Badge } from '@/components/ui/badge';
import { useBusinessZone } from '@/lib/client/business-zone';
import { formatMoment } from '@/lib/common/format';
import type { Appointment } from '@/lib/domain/appointments/schema';

export type DialogProps = { appointment: Appointment; onClose: () => void };

export function OwnerBadge({ status, noShow }: Pick<Appointment, 'status' | 'noShow'>): ReactElement {
  const text = useMessages().appointments;
  return noShow ? <Badge tone="warning">{text.noShow}</Badge> : <AppointmentBadge status={status} />;
}

/** Who and when, for the top of a dialog. */
export function useSubject({ clientName, startsAt }: Appointment): string {
  return `${clientName} · ${formatMoment(startsAt, useBusinessZone())}`;
}
