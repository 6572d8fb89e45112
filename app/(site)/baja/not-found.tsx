import type { ReactElement } from 'react';
import { DeadLink } from '@/components/site/dead-link';
import { t } from '@/lib/i18n/translate';

export default function UnknownUnsubscribeLink(): ReactElement {
  return <DeadLink title={t('automations.unsubscribe.unknownTitle')} text={t('automations.unsubscribe.unknown')} />;
}
