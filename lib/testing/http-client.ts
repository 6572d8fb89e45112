// The API over real HTTP, for the benchmark and the drill.

export const PASSWORD = 'a password for a throwaway site';

export type Answer<Data> = {
  status: number;
  data: Data;
  total?: number;
  message?: string;
  clientSecret?: string;
  headers: Headers;
};

/** `route` is such as `'GET /api/leads'`. */
export async function ask<Data>(
  origin: string,
  route: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<Answer<Data>> {
  const [method, path] = route.split(' ');
  const sent = body instanceof FormData ? body : JSON.stringify(body);
  const reply = await fetch(origin + path, { method, headers, body: sent, signal: AbortSignal.timeout(60_000) });
  return { ...((await reply.json()) as Answer<Data>), status: reply.status, headers: reply.headers };
}

/** Returns the headers that carry the login. */
export async function logIn(origin: string): Promise<{ cookie: string }> {
  const { headers } = await ask(origin, 'POST /api/admin/login', { username: 'admin', password: PASSWORD });
  return {
    cookie: headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  };
}

/** Opens about 280 five-minute slots on each day of the range, and returns their ids. */
export async function openSlots(origin: string, startDate: string, endDate: string): Promise<number[]> {
  const slots = {
    startDate,
    endDate,
    startTime: '00:00',
    endTime: '23:55',
    slotDuration: 5,
    days: [0, 1, 2, 3, 4, 5, 6],
  };
  const { status, message } = await ask(origin, 'POST /api/timeslots/generate-bulk', slots, await logIn(origin));
  if (status !== 200) throw new Error(message);
  const { data } = await ask<{ id: number }[]>(
    origin,
    `GET /api/time-slots/available?startDate=${startDate}&endDate=${endDate}`,
  );
  return data.map(({ id }) => id);
}

export function bookingOf(timeSlotId: number | undefined, clientEmail: string): object {
  return { timeSlotId, clientEmail, clientName: 'Persona de Prueba', clientPhone: '+34 612 345 678' };
}
