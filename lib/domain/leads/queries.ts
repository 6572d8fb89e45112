import { AppError } from '@/lib/common/errors';
import { type Paged, paged } from '@/lib/common/paging';
import { matchingSearch } from '@/lib/common/search';
import { type AppointmentView, toAppointmentView } from '@/lib/domain/appointments/queries';
import { readAgenda } from '@/lib/domain/availability/agenda';
import { t } from '@/lib/i18n/translate';
import type { Enquiry, Lead, Payment, Prisma } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';

import type { LeadFilter } from './schema';

export function listLeads({ search, status, tag, ...paging }: LeadFilter): Promise<Paged<Lead>> {
  const where: Prisma.LeadWhereInput = {
    status,
    tags: tag ? { has: tag } : undefined,
    AND: matchingSearch(search),
  };
  return paged(
    paging,
    (window) => db().lead.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }], ...window }),
    () => db().lead.count({ where }),
  );
}

type LeadRecord = Lead & { enquiries: Enquiry[]; appointments: AppointmentView[]; payments: Payment[] };

export async function readLead(id: number, now: Date): Promise<LeadRecord> {
  const lead = await db().lead.findUnique({
    where: { id },
    include: {
      enquiries: { orderBy: { id: 'desc' } },
      appointments: { orderBy: { startsAt: 'desc' } },
      payments: { orderBy: { paidAt: 'desc' } },
    },
  });
  if (!lead) throw new AppError('not_found', t('errors.leadNotFound'));
  const agenda = await readAgenda(now);
  return { ...lead, appointments: lead.appointments.map((row) => toAppointmentView(row, agenda)) };
}
