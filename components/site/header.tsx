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
      <div className="page-width flex h-16 items-center justify-between md:h-20">
        <a href="/">{children}</a>
        <Button
          variant="ghost"
          size="icon"
          className="-mr-2 md:hidden [&_svg]:size-6!"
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
            'flex max-md:absolute max-md:inset-x-0 max-md:top-full max-md:flex-col max-md:border-y max-md:bg-paper max-md:px-5 max-md:pb-6 max-md:shadow-xl md:items-center md:gap-9',
            !open && 'max-md:hidden',
          )}
        >
          {links.map(({ href, label }) => (
            <a
              key={href}
              href={href}
              onClick={close}
              className="py-4 font-medium hover:text-brand max-md:border-b max-md:text-lg md:py-2 md:text-[15px]"
            >
              {label}
            </a>
          ))}
          <ButtonLink href={contact.href} onClick={close} variant="outline" className="max-md:mt-6">
            {contact.label}
          </ButtonLink>
        </nav>
      </div>
    </header>
  );
}
