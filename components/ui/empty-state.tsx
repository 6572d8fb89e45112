import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';

type Props = { title: string; text?: string; children?: ReactNode };

export function EmptyState({ title, text, children }: Props): ReactElement {
  return (
    <div className="flex flex-col items-center px-4 py-12 text-center text-sm">
      <p className="font-medium text-balance">{title}</p>
      {text && <p className="mt-1 max-w-sm text-balance text-muted">{text}</p>}
      {children && <div className="mt-4">{children}</div>}
    </div>
  );
}

export function LoadFailure({ title, retry }: { title: string; retry: () => unknown }): ReactElement {
  const t = useTranslations('common');
  return (
    <div role="alert">
      <EmptyState title={title}>
        <Button variant="outline" size="sm" onClick={() => retry()}>
          {t('retry')}
        </Button>
      </EmptyState>
    </div>
  );
}
