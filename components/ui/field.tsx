import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { cn } from './cn';

type ControlProps = { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined };

function useControlProps(error: string | undefined): ControlProps {
  const id = useId();
  return { id, 'aria-invalid': Boolean(error), 'aria-describedby': error ? `${id}-error` : undefined };
}

function FieldError({ control, error }: { control: ControlProps; error?: string }): ReactNode {
  return (
    error && (
      <p id={control['aria-describedby']} role="alert" className="mt-1.5 text-sm text-danger">
        {error}
      </p>
    )
  );
}

type FieldProps = {
  label: string;
  hint?: string;
  /** A sentence under the control. */
  help?: string;
  error?: string;
  className?: string;
  children: (control: ControlProps) => ReactNode;
};

export function Field({ label, hint, help, error, className, children }: FieldProps): ReactElement {
  const control = useControlProps(error);
  return (
    <div className={cn('min-w-0', className)}>
      <label htmlFor={control.id} className="mb-1.5 block text-sm font-medium">
        {label}
        {hint && <span className="font-normal text-muted"> ({hint})</span>}
      </label>
      {children({ ...control, 'aria-describedby': control['aria-describedby'] ?? (help && `${control.id}-help`) })}
      {help && !error && (
        <p id={`${control.id}-help`} className="mt-1.5 text-[13px] text-muted">
          {help}
        </p>
      )}
      <FieldError control={control} error={error} />
    </div>
  );
}

export function CheckboxField({
  error,
  children,
  ...props
}: ComponentProps<'input'> & { error?: string }): ReactElement {
  const control = useControlProps(error);
  return (
    <div>
      <label className="flex gap-3 text-sm leading-6 text-muted">
        <input type="checkbox" className="mt-0.5 size-5 shrink-0 accent-brand" {...control} {...props} />
        <span>{children}</span>
      </label>
      <FieldError control={control} error={error} />
    </div>
  );
}
