import type { BaseSyntheticEvent } from 'react';
import type { FieldValues, Resolver, UseFormReturn } from 'react-hook-form';
import type * as z from 'zod';
import { HONEYPOT_FIELD } from '@/lib/common/limits';
import { recall } from './tab-memory';

type LazyValidation<In extends FieldValues, Out> = { resolver: Resolver<In, unknown, Out>; preload: () => void };

/** Public pages load zod when a form is first touched, which keeps it out of their first load. */
export function lazyValidation<In extends FieldValues, Out extends FieldValues>(
  loadSchema: () => Promise<z.ZodType<Out, In>>,
): LazyValidation<In, Out> {
  const load = async (): Promise<Resolver<In, unknown, Out>> => {
    const [{ zodResolver }, schema] = await Promise.all([import('@hookform/resolvers/zod'), loadSchema()]);
    return zodResolver(schema);
  };
  return {
    // If it cannot be loaded the form is sent as it is: the server applies the same rules.
    resolver: (values, ...rest) =>
      load().then(
        (resolve) => resolve(values, ...rest),
        () => ({ values: values as unknown as Out, errors: {} }),
      ),
    preload: () => void load().catch(() => undefined),
  };
}

/** The form's values, or nothing while it shows its errors. */
export async function validValues<In extends FieldValues, Out>(
  form: UseFormReturn<In, unknown, Out>,
): Promise<Out | undefined> {
  let valid: Out | undefined;
  await form.handleSubmit((values) => void (valid = values))();
  return valid;
}

/** What a public form sends beside its own fields: the honeypot's value, and where the visit came from. */
export function unseenFields(event: BaseSyntheticEvent | undefined): object {
  const value = event && new FormData(event.target as HTMLFormElement).get(HONEYPOT_FIELD);
  return { [HONEYPOT_FIELD]: value || undefined, origin: recall('origin') ?? undefined };
}
