import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Confirmation } from '@/components/booking/confirmation';
import { publishedSite } from '@/lib/http/published';
import { type PageProps, PRIVATE_PAGE, readBookingKey } from '@/lib/http/pages';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { ...PRIVATE_PAGE, title: t('booking.confirmation.metaTitle') };

export default async function ConfirmationPage(props: PageProps): Promise<ReactElement> {
  return <Confirmation bookingKey={await readBookingKey(props)} siteName={(await publishedSite()).name} />;
}
