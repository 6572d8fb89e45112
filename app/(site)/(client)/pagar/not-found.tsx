import type { ReactElement } from 'react';
import { StatusCard } from '@/components/site/status-card';
import { ButtonLink } from '@/components/ui/button';
import { t } from '@/lib/i18n/translate';

export default function UnknownPaymentLink(): ReactElement {
  return (
    <StatusCard tone="problem" title={t('portal.pay.unknown')} text={t('errors.paymentLinkNotFound')}>
      <ButtonLink href="/#contacto">{t('checkout.writeUs')}</ButtonLink>
    </StatusCard>
  );
}
