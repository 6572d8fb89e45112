import type { ReactElement } from 'react';
import { StatusCard } from '@/components/site/status-card';
import { ButtonLink } from '@/components/ui/button';
import { t } from '@/lib/i18n/translate';

export default function UnknownUnsubscribeLink(): ReactElement {
  return (
    <StatusCard
      tone="problem"
      title={t('automations.unsubscribe.unknownTitle')}
      text={t('automations.unsubscribe.unknown')}
    >
      <ButtonLink href="/#contacto">{t('checkout.writeUs')}</ButtonLink>
    </StatusCard>
  );
}
