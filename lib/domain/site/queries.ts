import { getOwnerEmail } from '@/lib/domain/admin/queries';
import { messages } from '@/lib/i18n/messages';

export type SiteIdentity = { name: string; wordmark: { first: string; second: string }; contactEmail: string | null };

/** The name and contact address that pages and mail show. */
export async function getSiteIdentity(): Promise<SiteIdentity> {
  const { wordmark } = messages.site;
  return { name: `${wordmark.first} ${wordmark.second}`, wordmark, contactEmail: await getOwnerEmail() };
}
