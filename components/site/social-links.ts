import type { Network } from '@/lib/domain/site/rules';
import type { SiteContent } from '@/lib/domain/site/schema';
import { messages } from '@/lib/i18n/messages';
import type { NavLink } from './header';

/** Only those that the owner has filled in. */
export function socialLinks(social: SiteContent['social']): NavLink[] {
  return Object.entries(social).flatMap(([network, href]) =>
    href ? { href, label: messages.site.networks[network as Network] } : [],
  );
}
