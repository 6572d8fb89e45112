import { useState } from 'react';
import type * as z from 'zod';

/** The first message for each field, by its dotted path. */
export type Problems = Partial<Record<string, string>>;

type Checked<Value> = { problems: Problems; isValid: boolean; check: () => Value | undefined };

/** For a draft that is kept as plain state. Its problems show from the first attempt to send it, and then as it changes. */
export function useProblems<Value>(schema: z.ZodType<Value>, draft: unknown): Checked<Value> {
  const [tried, setTried] = useState(false);
  const { data, error } = schema.safeParse(draft);
  const issues = tried && error ? error.issues : [];
  return {
    problems: Object.fromEntries(issues.map(({ path, message }) => [path.join('.'), message]).reverse()),
    isValid: !error,
    check: (): Value | undefined => {
      setTried(true);
      if (error) setTimeout(() => document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
      return data;
    },
  };
}

/** The first problem at or below a path. */
export function problemUnder(problems: Problems, path: string): string | undefined {
  return Object.entries(problems).find(([key]) => `${key}.`.startsWith(`${path}.`))?.[1];
}
