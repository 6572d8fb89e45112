import { type Paged, paged } from '@/lib/common/paging';
import type { Payment } from '@/lib/platform/prisma/client';
import { db } from '@/lib/platform/runtime';
import type { PaymentFilter } from './schema';

export function listPayments({ status, leadId, ...paging }: PaymentFilter): Promise<Paged<Payment>> {
  const where = { status, leadId };
  return paged(
    paging,
    (window) => db().payment.findMany({ where, orderBy: [{ paidAt: 'desc' }, { id: 'desc' }], ...window }),
    () => db().payment.count({ where }),
  );
}
