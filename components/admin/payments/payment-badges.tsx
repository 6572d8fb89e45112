import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import type { Payment } from '@/lib/domain/payments/schema';

const TONES: Record<Payment['status'], Tone> = {
  paid: 'success',
  partially_refunded: 'warning',
  refunded: 'neutral',
  disputed: 'danger',
  dispute_lost: 'danger',
};

export function PaymentBadges({ status, isTest }: Pick<Payment, 'status' | 'isTest'>): ReactElement {
  const t = useTranslations('admin.payments');
  return (
    <span className="inline-flex gap-1.5">
      <Badge tone={TONES[status]}>{t(`statuses.${status}`)}</Badge>
      {isTest && <Badge>{t('test')}</Badge>}
    </span>
  );
}
