import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { cn } from '@/components/ui/cn';

type Props = { items: string[]; onDark?: boolean; className?: string };

export function CheckList({ items, onDark, className }: Props): ReactElement {
  return (
    <ul className={cn('space-y-3', className)}>
      {items.map((item, index) => (
        <li key={index} className="flex gap-3 leading-6">
          <Check className={cn('mt-1 size-4 shrink-0', onDark ? 'text-brass' : 'text-brand')} strokeWidth={2.5} />
          {item}
        </li>
      ))}
    </ul>
  );
}
