import { Search } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { cn } from '@/components/ui/cn';
import { Input } from '@/components/ui/input';
import { LIMITS } from '@/lib/common/limits';

export function SearchBox({ label, className, ...props }: ComponentProps<'input'> & { label: string }): ReactElement {
  return (
    <div className={cn('relative', className)}>
      <Search className="pointer-events-none absolute top-1/2 left-3 size-4 -translate-y-1/2 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.search}
        autoComplete="off"
        className="pl-9"
        {...props}
      />
    </div>
  );
}
