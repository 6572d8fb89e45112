import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { Confirmation } from '@/components/booking/confirmation';
import { getSiteIdentity } from '@/lib/domain/site/queries';
import { type PageProps, PRIVATE_PAGE, readBookingKey } from '@/lib/http/pages';
import { t } from '@/lib/i18n/translate';

export const metadata: Metadata = { ...PRIVATE_PAGE, title: t('booking.confirmation.metaTitle') };

export default async function ConfirmationPage(props: PageProps): Promise<ReactElement> {
  return <Confirmation bookingKey={await readBookingKey(props)} siteName={(await getSiteIdentity()).name} />;
}
