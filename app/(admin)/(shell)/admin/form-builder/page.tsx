import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { FormsScreen } from '@/components/admin/forms/forms-screen';
import { LEGAL_TAGS } from '@/components/site/legal-links';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('forms.title') };

export default async function FormsPage(): Promise<ReactElement> {
  await requireAdmin();
  return (
    <FormsScreen
      wording={{ consent: t.rich('site.consent', LEGAL_TAGS), marketing: t('site.form.marketingConsent') }}
    />
  );
}
