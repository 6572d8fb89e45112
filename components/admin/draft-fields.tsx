// Labelled controls for a draft that is kept as text; see `useDraft`.
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input, NativeSelect, Textarea } from '@/components/ui/input';

type Wording = Omit<ComponentProps<typeof Field>, 'children'>;

export function TextField({
  label,
  hint,
  help,
  error,
  className,
  ...input
}: Wording & ComponentProps<'input'>): ReactElement {
  return (
    <Field {...{ label, hint, help, error, className }}>
      {(control) => <Input autoComplete="off" {...control} {...input} />}
    </Field>
  );
}

export function ParagraphField({
  label,
  hint,
  help,
  error,
  className,
  ...textarea
}: Wording & ComponentProps<'textarea'>): ReactElement {
  return (
    <Field {...{ label, hint, help, error, className }}>{(control) => <Textarea {...control} {...textarea} />}</Field>
  );
}

export function SelectField({
  label,
  hint,
  help,
  error,
  className,
  ...select
}: Wording & ComponentProps<'select'>): ReactElement {
  return (
    <Field {...{ label, hint, help, error, className }}>{(control) => <NativeSelect {...control} {...select} />}</Field>
  );
}

export function MoneyInput(props: ComponentProps<'input'>): ReactElement {
  return (
    <div className="relative">
      <Input inputMode="decimal" autoComplete="off" className="pr-12 tabular-nums" {...props} />
      <span aria-hidden className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 text-xs text-muted">
        USD
      </span>
    </div>
  );
}

export function MoneyField({
  label,
  hint,
  help,
  error,
  className,
  ...input
}: Wording & ComponentProps<'input'>): ReactElement {
  return (
    <Field {...{ label, hint, help, error, className }}>{(control) => <MoneyInput {...control} {...input} />}</Field>
  );
}

export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  return <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">{children}</div>;
}
