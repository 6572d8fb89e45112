'use client';

import { Menu, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState, useSyncExternalStore } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';

export type NavLink = { href: string; label: string };

const SCROLL_THRESHOLD = 10;

function onScroll(notify: () => void): () => void {
  window.addEventListener('scroll', notify, { passive: true });
  return () => window.removeEventListener('scroll', notify);
}

type Props = {
  links: NavLink[];
  contact: NavLink;
  labels: { label: string; menu: string };
  /** The narrowest screen on which the links fit beside the name. */
  barFrom: 'lg' | 'xl' | 'never';
  children: ReactNode;
};

export function Header({ links, contact, labels, barFrom, children }: Props): ReactElement {
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > SCROLL_THRESHOLD,
    () => false,
  );
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <header
      data-bar-from={barFrom}
      onKeyDown={(event) => event.key === 'Escape' && close()}
      className={cn(
        'fixed inset-x-0 top-0 z-40 border-b transition-colors',
        scrolled || open ? 'bg-paper/95 backdrop-blur-md' : 'border-transparent bg-paper/80',
      )}
    >
      <div className="page-width flex h-16 items-center justify-between gap-6 md:h-20">
        <a href="/">{children}</a>
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2 bar:hidden [&_svg]:size-6!"
          aria-label={labels.menu}
          aria-expanded={open}
          aria-controls="menu"
          onClick={() => setOpen(!open)}
        >
          {open ? <X /> : <Menu />}
        </Button>
        <nav
          id="menu"
          aria-label={labels.label}
          className={cn(
            'flex bar:shrink-0 bar:items-center bar:gap-8 bar:whitespace-nowrap menu:absolute menu:inset-x-0 menu:top-full menu:max-h-[calc(100dvh-5rem)] menu:flex-col menu:overflow-y-auto menu:border-y menu:bg-paper menu:px-[max(1.25rem,50%-37.5rem)] menu:pb-6 menu:shadow-xl',
            !open && 'menu:hidden',
          )}
        >
          {links.map(({ href, label }) => (
            <a
              key={href}
              href={href}
              onClick={close}
              className="py-4 font-medium hover:text-brand bar:py-2 bar:text-[15px] menu:border-b menu:text-lg"
            >
              {label}
            </a>
          ))}
          <ButtonLink href={contact.href} onClick={close} variant="outline" className="menu:mt-6">
            {contact.label}
          </ButtonLink>
        </nav>
      </div>
    </header>
  );
}
