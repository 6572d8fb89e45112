import type { ReactElement } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { t } from '@/lib/i18n/translate';
import { StatusCard } from './status-card';

/** For a link that the owner gave out and that no longer leads anywhere. Server only, since it reads the whole catalogue. */
export function DeadLink({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <StatusCard tone="problem" title={title} text={text}>
      <ButtonLink href="/#contacto">{t('checkout.writeUs')}</ButtonLink>
    </StatusCard>
  );
}
