import Link from 'next/link';
import { useMessages } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import { leadPath } from '@/lib/common/addresses';
import type { Lead } from '@/lib/domain/leads/schema';

const TONES: Record<Lead['status'], Tone> = {
  new: 'info',
  contacted: 'neutral',
  qualified: 'warning',
  converted: 'success',
};

export function LeadBadge({ status }: Pick<Lead, 'status'>): ReactElement {
  return <Badge tone={TONES[status]}>{useMessages().admin.leads.statuses[status]}</Badge>;
}

export function ServiceName({ service }: Pick<Lead, 'service'>): ReactNode {
  const services: Record<string, string> = useMessages().common.services;
  return service && (services[service] ?? service);
}

export function LeadLink({ id, children }: { id: number | null; children: ReactNode }): ReactNode {
  if (id === null) return children;
  return (
    <Link href={leadPath(id)} prefetch={false} className="font-medium underline-offset-4 hover:underline">
      {children}
    </Link>
  );
}

/** As typed if that has its country's prefix, else the international form when that is known. */
export function phoneText(typed: string | null, international: string | null): string | null {
  return typed?.startsWith('+') ? typed : (international ?? typed);
}
export function Phone({ typed, international }: { typed: string | null; international: string | null }): ReactNode {
  if (!typed || !international) return typed;

  return (
    <a href={`tel:${international}`} title={typed} className="tabular-nums underline-offset-4 hover:underline">
      {phoneText(typed, international)}
    </a>
  );
}
