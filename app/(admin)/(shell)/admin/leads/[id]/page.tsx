import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactElement } from 'react';
import { PersonScreen } from '@/components/admin/person/person-screen';
import { idParams } from '@/lib/common/fields';
import { requireAdmin } from '@/lib/http/page-access';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { title: t('leads.details.title') };

export default async function PersonPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactElement> {
  await requireAdmin();
  const { id } = idParams.safeParse(await params).data ?? notFound();
  return <PersonScreen key={id} id={id} />;
}
