import type { ReactElement } from 'react';
import { StatusCard } from '@/components/site/status-card';
import { ButtonLink } from '@/components/ui/button';
import { t } from '@/lib/i18n/translate';

export default function ClosedForm(): ReactElement {
  return (
    <StatusCard tone="problem" title={t('forms.closed')} text={t('forms.errors.closed')}>
      <ButtonLink href="/#contacto">{t('checkout.writeUs')}</ButtonLink>
    </StatusCard>
  );
}
