import type { ReactElement } from 'react';
import { DeadLink } from '@/components/site/dead-link';
import { t } from '@/lib/i18n/translate';

export default function UnknownPaymentLink(): ReactElement {
  return <DeadLink title={t('portal.pay.unknown')} text={t('errors.paymentLinkNotFound')} />;
}
