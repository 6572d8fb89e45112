import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { Detail } from '@/components/ui/details';
import { Dialog } from '@/components/ui/dialog';
import { explain } from '@/lib/client/api';
import { useApi } from '@/lib/client/queries';
import { TextField } from '../draft-fields';
import { LeadLink } from '../leads/lead-parts';
import { Loaded } from '../loaded';
import { ProgrammeLink } from '../programmes/programme-parts';
import { SaleBadge } from './payment-badges';
import { SaleSummary } from './sale-summary';

export function SalePanel({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const { payments: text, admin } = useMessages();
  const query = useApi('GET /api/sales/{id}', { params: { id } });
  const payments = useApi('GET /api/payments', { query: { saleId: id } }).data?.data ?? [];
  return (
    <Dialog shape="right" title={text.sale.title} onClose={onClose}>
      <Loaded query={query} failed={explain(query.error, text.sales.failed)}>
        {(sale) => (
          <>
            <dl className="mb-4 border-b text-sm">
              <Detail label={admin.list.status}>
                <SaleBadge {...sale} />
              </Detail>
              <Detail label={text.client}>
                <LeadLink id={sale.leadId}>{sale.name ?? text.nobody}</LeadLink>
                <span className="block text-muted">{sale.email}</span>
              </Detail>
              <Detail label={text.programme}>
                <ProgrammeLink id={sale.enrollmentId}>{sale.packageName}</ProgrammeLink>
              </Detail>
            </dl>
            <SaleSummary sale={sale} payments={payments} />
            {sale.balanceCents > 0 && (
              <TextField
                className="mt-5 border-t pt-4"
                label={text.sale.url}
                help={text.sale.urlHelp}
                readOnly
                value={sale.url}
                onFocus={({ target }) => target.select()}
              />
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
