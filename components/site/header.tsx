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

type Props = { links: NavLink[]; contact: NavLink; labels: { label: string; menu: string }; children: ReactNode };

export function Header({ links, contact, labels, children }: Props): ReactElement {
  const scrolled = useSyncExternalStore(
    onScroll,
    () => window.scrollY > SCROLL_THRESHOLD,
    () => false,
  );
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);

  return (
    <header
      onKeyDown={(event) => event.key === 'Escape' && close()}
      className={cn(
        'fixed inset-x-0 top-0 z-40 border-b backdrop-blur-md transition-colors',
        scrolled || open ? 'bg-paper/95' : 'border-transparent bg-paper/80',
      )}
    >
      <div className="page-width flex h-16 items-center justify-between gap-6 md:h-20">
        <a href="/">{children}</a>
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2 lg:hidden [&_svg]:size-6!"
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
            'flex max-lg:absolute max-lg:inset-x-0 max-lg:top-full max-lg:flex-col max-lg:border-y max-lg:bg-paper max-lg:px-5 max-lg:pb-6 max-lg:shadow-xl lg:items-center lg:gap-8',
            !open && 'max-lg:hidden',
          )}
        >
          {links.map(({ href, label }) => (
            <a
              key={href}
              href={href}
              onClick={close}
              className="py-4 font-medium hover:text-brand max-lg:border-b max-lg:text-lg lg:py-2 lg:text-[15px]"
            >
              {label}
            </a>
          ))}
          <ButtonLink href={contact.href} onClick={close} variant="outline" className="max-lg:mt-6">
            {contact.label}
          </ButtonLink>
        </nav>
      </div>
    </header>
  );
}
