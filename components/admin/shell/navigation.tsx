import {
  CalendarCheck,
  CalendarClock,
  CreditCard,
  ExternalLink,
  GraduationCap,
  Inbox,
  LayoutDashboard,
  Mail,
  PanelsTopLeft,
  Users,
  Video,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { DEMO_INBOX_PATH } from '@/lib/common/addresses';

const SECTIONS = [
  { href: '/dashboard', label: 'dashboard', Icon: LayoutDashboard },
  { href: '/admin/leads', label: 'leads', Icon: Users },
  { href: '/admin/clientes', label: 'clients', Icon: GraduationCap },
  { href: '/admin/citas', label: 'appointments', Icon: CalendarCheck },
  { href: '/admin/availability', label: 'availability', Icon: CalendarClock },
  { href: '/admin/reuniones', label: 'meetings', Icon: Video },
  { href: '/admin/pagos', label: 'payments', Icon: CreditCard },
  { href: '/admin/correos', label: 'mails', Icon: Mail },
  { href: '/admin/sitio-web', label: 'website', Icon: PanelsTopLeft },
] as const;

const ITEM =
  'flex h-(--control-height) items-center gap-2.5 rounded-lg px-2.5 text-sm text-muted hover:bg-ink/4 hover:text-ink aria-[current]:bg-ink/7 aria-[current]:font-medium aria-[current]:text-ink [&_svg]:size-4';

export function Navigation({ isDemo, onNavigate }: { isDemo: boolean; onNavigate?: () => void }): ReactElement {
  const t = useTranslations('admin.shell');
  const pathname = usePathname().replace(/^\/admin\/(appointments|sesion)/, '/admin/citas');
  return (
    <nav aria-label={t('nav')} className="flex flex-1 flex-col gap-0.5">
      {SECTIONS.map(({ href, label, Icon }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          onClick={onNavigate}
          aria-current={`${pathname}/`.startsWith(`${href}/`) ? 'page' : undefined}
          className={ITEM}
        >
          <Icon />
          {t(label)}
        </Link>
      ))}
      <div className="min-h-6 flex-1" />
      {isDemo && (
        <a href={DEMO_INBOX_PATH} target="_blank" className={ITEM}>
          <Inbox />
          {t('inbox')}
        </a>
      )}
      <a href="/" target="_blank" className={ITEM}>
        <ExternalLink />
        {t('site')}
      </a>
    </nav>
  );
}
