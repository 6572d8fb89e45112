import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';

const badgeVariants = cva('inline-flex items-center rounded-full px-2.5 py-0.5 text-xs font-medium whitespace-nowrap', {
  variants: {
    tone: {
      neutral: 'bg-ink/6 text-muted',
      success: 'bg-success-tint text-success',
      info: 'bg-info-tint text-info',
      warning: 'bg-warning-tint text-warning',
      danger: 'bg-danger-tint text-danger',
    },
  },
  defaultVariants: { tone: 'neutral' },
});

export type Tone = NonNullable<VariantProps<typeof badgeVariants>['tone']>;

export function Badge({ className, tone, ...props }: ComponentProps<'span'> & { tone?: Tone }): ReactElement {
  return <span data-slot="badge" className={badgeVariants({ tone, className })} {...props} />;
}
