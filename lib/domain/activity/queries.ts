import { formatDays, formatMoney, formatShortDay, formatTime } from '@/lib/common/format';
import { type Paged, paged, type Paging } from '@/lib/common/paging';
import type { Actor } from '@/lib/common/context';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import type { Happening } from '@/lib/events/types';
import { t } from '@/lib/i18n/translate';
import type { Activity } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';

type ActivityEntry = {
  id: number;
  user: string;
  action: string;
  entityType: string;
  entityName: string | null;
  details: string;
  leadId: number | null;
  timestamp: Date;
};

function detailsOf({ type, data }: Happening, zone: string): string {
  if ('amountCents' in data) return [formatMoney(data.amountCents), data.packageName].filter(Boolean).join(' · ');
  if ('service' in data) return t(`common.services.${data.service as 'other'}`);
  if ('title' in data) return 'name' in data ? data.title : '';
  if ('count' in data) return `${formatDays(data)} · ${t('admin.activity.slotCount', data)}`;
  if ('startDate' in data) return formatDays(data);
  if (!('startsAt' in data)) return '';
  const when = `${formatShortDay(data.startsAt, zone)}, ${formatTime(data.startsAt, zone)}`;
  return type === 'appointment.status_changed'
    ? `${when} · ${t(`common.appointmentStatus.${data.status as 'pending'}`)}`
    : when;
}

function describe(row: Activity, zone: string): ActivityEntry {
  const event = { type: row.type, data: row.data } as Happening;
  const isRepeat = event.type === 'lead.enquired' && !event.data.isNew;
  return {
    id: row.id,
    user: t(`admin.activity.actors.${row.actor as Actor}`),
    action: t(`admin.activity.${isRepeat ? 'lead.enquiredAgain' : event.type}`),
    entityType: event.type.slice(0, event.type.indexOf('.')),
    entityName: 'name' in event.data ? event.data.name : 'title' in event.data ? event.data.title : null,
    details: detailsOf(event, zone),
    leadId: row.leadId,
    timestamp: row.createdAt,
  };
}

export async function listActivity(paging: Paging): Promise<Paged<ActivityEntry>> {
  const zone = await getBusinessZone();
  return paged(
    paging,
    async (window) => {
      const rows = await db().activity.findMany({ orderBy: [{ createdAt: 'desc' }, { id: 'desc' }], ...window });
      return rows.map((row) => describe(row, zone));
    },
    () => db().activity.count(),
  );
}
