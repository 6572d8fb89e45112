import type { ReactElement, ReactNode } from 'react';
import { RowButton } from '@/components/ui/covers-row';

type Props = { name: string; text: string; action: string; onUse: () => void; children?: ReactNode };

export function TemplateCard({ name, text, action, onUse, children }: Props): ReactElement {
  return (
    <li className="relative flex flex-col rounded-xl border p-4 hover:border-ink/25 hover:bg-ink/2">
      <RowButton aria-label={`${action}: ${name}`} onClick={onUse}>
        {name}
      </RowButton>
      <p className="mt-1 text-[13px] leading-relaxed text-muted">{text}</p>
      {children}
      <p aria-hidden className="mt-auto pt-3 text-[13px] font-medium text-brand">
        {action} →
      </p>
    </li>
  );
}
