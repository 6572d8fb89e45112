import type { ReactElement } from 'react';
import { DeadLink } from '@/components/site/dead-link';
import { t } from '@/lib/i18n/translate';

export default function ClosedForm(): ReactElement {
  return <DeadLink title={t('forms.closed')} text={t('forms.errors.closed')} />;
}
