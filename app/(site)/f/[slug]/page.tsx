import type { Metadata } from 'next';
import { cache, type ReactElement } from 'react';
import { FormPage } from '@/components/forms/form-page';
import { LEGAL_TAGS } from '@/components/site/legal-links';
import { findActiveForm } from '@/lib/domain/forms/queries';
import { publicForm } from '@/lib/domain/forms/schema';
import { orNotFound, PRIVATE_PAGE } from '@/lib/http/pages';
import { t } from '@/lib/i18n/translate';

type Props = { params: Promise<{ slug: string }> };

const read = cache(async (slug: string) => publicForm.parse(await orNotFound(findActiveForm(slug))));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name: title, description } = await read((await params).slug);
  return { title, description, robots: PRIVATE_PAGE.robots };
}

export default async function PublicFormPage({ params }: Props): Promise<ReactElement> {
  const wording = { consent: t.rich('site.consent', LEGAL_TAGS), marketing: t('site.form.marketingConsent') };
  return <FormPage form={await read((await params).slug)} wording={wording} />;
}
