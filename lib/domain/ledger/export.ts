import { centsToDollars } from '@/lib/common/money';
import { BYTE_ORDER_MARK, type Cell, toCsv } from '@/lib/common/spreadsheet';
import { dateIn, dateTimeIn } from '@/lib/common/time';
import { letVisitorsIn } from '@/lib/domain/leads/batches';
import { type PaymentMethod, receiptName } from '@/lib/domain/payments/rules';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { messages } from '@/lib/i18n/messages';
import type { Prisma } from '@/lib/platform/prisma/client';
import { type LedgerRow, matchingEntries, readEntries } from './queries';
import type { LedgerExportQuery } from './schema';

const READ_AT_ONCE = 1000;

function cellsOf({ kind, amountCents, occurredAt, payment }: LedgerRow, zone: string): Cell[] {
  const text = messages.payments;
  const isPayment = kind === 'payment';
  return [
    dateTimeIn(occurredAt, zone),
    text.kinds[kind],
    centsToDollars(amountCents),
    payment.name,
    payment.email,
    payment.packageName,
    messages.common.methods[payment.method as PaymentMethod],
    receiptName(payment),
    text.statuses[payment.status],
    kind === 'reversal' ? payment.reversalReason : payment.reference,
    isPayment && payment.originalAmount ? Number(payment.originalAmount) : null,
    isPayment ? payment.originalCurrency : null,
  ];
}

function olderThan({ occurredAt, id }: LedgerRow): Prisma.LedgerEntryWhereInput {
  return { occurredAt: { lte: occurredAt }, OR: [{ occurredAt: { lt: occurredAt } }, { id: { lt: id } }] };
}

/** Amounts are signed, so the column adds up to the net total. */
export async function exportLedger(
  { separator, ...criteria }: LedgerExportQuery,
  now: Date,
): Promise<{ name: string; text: string }> {
  const zone = await getBusinessZone();
  const parts = [BYTE_ORDER_MARK, toCsv([messages.payments.export.columns], separator)];
  let last: LedgerRow | undefined;
  do {
    const rows = await readEntries(
      { AND: [matchingEntries(criteria, zone), last ? olderThan(last) : {}] },
      { take: READ_AT_ONCE },
    );
    parts.push(
      toCsv(
        rows.map((row) => cellsOf(row, zone)),
        separator,
      ),
    );
    last = rows[READ_AT_ONCE - 1];
    await letVisitorsIn();
  } while (last);
  return { name: `pagos-${dateIn(now, zone)}.csv`, text: parts.join('') };
}
