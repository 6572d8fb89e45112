import { cva, type VariantProps } from 'class-variance-authority';
import type { ComponentProps, ReactElement } from 'react';

export const buttonVariants = cva(
  'inline-flex max-w-full shrink-0 items-center justify-center gap-2 rounded-(--button-radius) border text-center leading-tight font-medium transition-colors disabled:opacity-55 [&_svg]:size-4 [&_svg]:shrink-0',
  {
    variants: {
      variant: {
        default: 'border-transparent bg-brand text-white hover:not-disabled:bg-brand-hover',
        outline: 'border-ink/25 hover:not-disabled:border-ink/50 hover:not-disabled:bg-ink/4',
        ghost: 'border-transparent hover:not-disabled:bg-ink/6',
        destructive: 'border-transparent bg-danger text-white hover:not-disabled:bg-danger/90',
        brass: 'border-transparent bg-brass text-ink hover:bg-[#d8b672]',
      },
      size: {
        default: 'min-h-(--control-height) px-(--button-padding) text-(length:--button-text)',
        sm: 'min-h-[calc(var(--control-height)-0.5rem)] px-[calc(var(--button-padding)*0.7)] text-[calc(var(--button-text)-1px)]',
        icon: 'size-[min(var(--control-height),2.75rem)]',
      },
    },
    defaultVariants: { variant: 'default', size: 'default' },
  },
);

type Variants = VariantProps<typeof buttonVariants>;

export function Button({ className, variant, size, ...props }: ComponentProps<'button'> & Variants): ReactElement {
  return (
    <button type="button" data-slot="button" className={buttonVariants({ variant, size, className })} {...props} />
  );
}

export function ButtonLink({ className, variant, size, ...props }: ComponentProps<'a'> & Variants): ReactElement {
  return <a data-slot="button" className={buttonVariants({ variant, size, className })} {...props} />;
}
