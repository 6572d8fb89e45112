import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { SiteScreen } from '@/components/admin/site/site-screen';
import { requireAdmin } from '@/lib/http/page-access';
import { publishedSite, SHARING_IMAGE } from '@/lib/http/published';
import { t } from '@/lib/i18n/translate';
import { absoluteUrl } from '@/lib/platform/runtime';

export const metadata: Metadata = { title: t('admin.shell.website') };

export default async function SiteEditorPage(): Promise<ReactElement> {
  await requireAdmin();
  const { version } = await publishedSite();
  return <SiteScreen published={{ url: absoluteUrl(''), sharingImage: `${SHARING_IMAGE.path}?v=${version}` }} />;
}
