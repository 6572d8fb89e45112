import { AppError } from '@/lib/common/errors';
import { type Paged, paged } from '@/lib/common/paging';
import { type AppointmentView, withTimeSlot } from '@/lib/domain/appointments/queries';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { t } from '@/lib/i18n/translate';
import type { Enquiry, Lead, Payment, Prisma } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';
import { searchTerms } from './rules';
import type { LeadFilter } from './schema';

export function listLeads({ search, status, tag, ...paging }: LeadFilter): Promise<Paged<Lead>> {
  const where: Prisma.LeadWhereInput = {
    status,
    tags: tag ? { has: tag } : undefined,
    // Prisma passes LIKE's wildcards through.
    AND: searchTerms(search ?? '').map((term) => ({ searchText: { contains: term.replace(/[\\%_]/g, '\\$&') } })),
  };
  return paged(
    paging,
    (window) => db().lead.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'desc' }], ...window }),
    () => db().lead.count({ where }),
  );
}

type LeadRecord = Lead & { enquiries: Enquiry[]; appointments: AppointmentView[]; payments: Payment[] };

export async function readLead(id: number): Promise<LeadRecord> {
  const lead = await db().lead.findUnique({
    where: { id },
    include: {
      enquiries: { orderBy: { id: 'desc' } },
      appointments: { orderBy: { startsAt: 'desc' } },
      payments: { orderBy: { paidAt: 'desc' } },
    },
  });
  if (!lead) throw new AppError('not_found', t('errors.leadNotFound'));
  const zone = await getBusinessZone();
  return { ...lead, appointments: lead.appointments.map((row) => withTimeSlot(row, zone)) };
}
