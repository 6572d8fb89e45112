// Only types are imported from the declarations, so calling the API adds no schema to a page's JavaScript.
import type { Part, Shape } from '@/lib/common/endpoint';
import type { ErrorCode, FieldErrors } from '@/lib/common/errors';
import type { endpoints } from '@/lib/domain/endpoints';

type Declared = (typeof endpoints)[keyof typeof endpoints];
type ByRoute = { [E in Declared as `${E['method']} ${E['path']}`]: E };

/** Such as `'GET /api/leads'`. */
export type Route = keyof ByRoute;

export type Input<R extends Route> = Part<ByRoute[R], 'params', 'input'> &
  Partial<Part<ByRoute[R], 'query', 'input'>> &
  Part<ByRoute[R], 'body', 'input'> &
  (ByRoute[R] extends { upload: string } ? { form: FormData } : unknown) &
  (ByRoute[R] extends { idempotent: true } ? { idempotencyKey: string } : unknown);

export type Reply<R extends Route> = { message?: string } & Part<ByRoute[R], 'data', 'output'> &
  Shape<ByRoute[R], 'extra', 'output'>;

/** The server answered, and said no. A failure to reach it is an ordinary Error. */
export class ApiError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fieldErrors: FieldErrors = {},
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/** The server's own explanation when it gave one that helps, else the screen's. */
export function explain(error: unknown, fallback: string): string {
  return (error instanceof ApiError && error.code !== 'internal' && error.message) || fallback;
}

type Values = Record<string, string | number | null | undefined>;
type Failure = { success: false; code: ErrorCode; message: string; fieldErrors?: FieldErrors };

export async function api<R extends Route>(route: R, input?: Input<R>, init?: RequestInit): Promise<Reply<R>> {
  const {
    params = {},
    query = {},
    body,
    form,
    idempotencyKey,
  } = (input ?? {}) as { params?: Values; query?: Values; body?: unknown; form?: FormData; idempotencyKey?: string };
  const headers = { 'content-type': 'application/json', ...(idempotencyKey && { 'idempotency-key': idempotencyKey }) };
  const [method, pattern = ''] = route.split(' ');
  const path = pattern.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );

  const response = await fetch(`${path}?${search}`.replace(/\?$/, ''), {
    ...init,
    method,
    credentials: 'same-origin',
    body: form,
    ...(body !== undefined && { headers, body: JSON.stringify(body) }),
  });
  const reply = (await response.json()) as (Reply<R> & { success: true }) | Failure;
  if (!reply.success) throw new ApiError(reply.code, reply.message, reply.fieldErrors);
  return reply;
}
