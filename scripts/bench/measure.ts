import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import autocannon from 'autocannon';
import { addToDate, monthOf } from '@/lib/common/days';
import { ask, bookingOf, logIn, openSlots } from '@/lib/testing/http-client';

const SECONDS = 5;
const SAMPLES = 21;

const DASHBOARD = [
  ...[
    'today',
    'admin/notices',
    'enrollments/questions',
    'settings/checklist',
    'appointments/weekly',
    'appointments/recent/dashboard?limit=5',
  ],
  ...['appointments', 'timeslots', 'leads', 'revenue', 'traffic'].map((name) => `stats/${name}`),
  `stats/acquisition?startDate=${addToDate(new Date().toISOString().slice(0, 10), { days: -30 })}`,
];
const LISTS = [
  'leads',
  'appointments/all',
  'activity-log',
  'mails',
  'payments',
  'ledger',
  'sales',
  'enrollments',
  'checkout/unfinished',
  'meetings',
  'boards',
  'forms',
  'automation-runs',
];
const SEARCHES = ['persona4321@', '610004321', 'begona munoz'];

/** `rates` are requests a second over 16 connections, `medians` milliseconds over one. Each has `ping` first. */
export type Figures = { rates: Record<string, number>; medians: Record<string, number>; memoryMb: number };

async function rateOf(url: string, verifyBody: (body: string) => boolean, nextBody?: () => object): Promise<number> {
  const requests = nextBody && [
    {
      method: 'POST' as const,
      setupRequest: (request: autocannon.Request): autocannon.Request => ({
        ...request,
        body: JSON.stringify(nextBody()),
      }),
    },
  ];
  const run = (duration: number): Promise<autocannon.Result> =>
    autocannon({
      url,
      duration,
      connections: 16,
      timeout: 30,
      verifyBody: (body) => verifyBody(String(body)),
      ...(requests && { requests }),
    });
  await run(2);
  const result = await run(SECONDS);
  assert.equal(result.errors + result.non2xx + result.mismatches, 0, `${url} gave wrong replies`);
  return result['2xx'] / result.duration;
}

async function medianOf(url: string, headers: Record<string, string>, samples = SAMPLES): Promise<number> {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  const times: number[] = [];
  for (let sample = -5; sample < samples; sample++) {
    const start = performance.now();
    const [response] = (await once(get(url, { agent, headers }), 'response')) as [IncomingMessage];
    assert.match(await text(response), /^\{"success":true/, url);
    if (sample >= 0) times.push(performance.now() - start);
  }
  agent.destroy();
  return times.sort((a, b) => a - b)[samples >> 1] ?? NaN;
}

/** Of the process and its children. */
function memoryOf(pid: number | undefined): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const own = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([id, parent]) => id === pid || parent === pid);
  return own.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes / 1024, 0);
}

export async function measure(origin: string, pid: number | undefined, leads: number): Promise<Figures> {
  const login = await logIn(origin);
  assert.equal((await ask(origin, 'GET /api/leads?page=1', undefined, login)).total, leads);
  assert.equal((await ask(origin, 'GET /api/leads?page=1&search=persona4321@', undefined, login)).total, 1);
  const month = monthOf(addToDate(new Date().toISOString().slice(0, 10), { months: 5 }));
  const weekdays = { ...month, startTime: '09:00', endTime: '17:00', slotDuration: 60, days: [1, 2, 3, 4, 5] };
  await ask(origin, 'POST /api/timeslots/generate-bulk', weekdays, login);
  const slotsPath = `/api/time-slots/available?${new URLSearchParams(month)}`;
  const offered = (await ask<{ id: number }[]>(origin, `GET ${slotsPath}`)).data;
  assert.ok(offered.length >= 160);

  const rates: Figures['rates'] = {
    ping: await rateOf(`${origin}/api/ping`, (body) => body.includes('true')),
    'landing page': await rateOf(`${origin}/`, (body) => body.endsWith('</html>')),
    'available slots': await rateOf(origin + slotsPath, (body) => body.includes(`"id":${offered.at(-1)?.id},`)),
  };
  await ask(origin, 'POST /api/appointments', bookingOf(offered[0]?.id, 'primera@example.com'));
  assert.deepEqual((await ask(origin, `GET ${slotsPath}`)).data, offered.slice(1), 'A booked slot is still offered');

  const medians: Figures['medians'] = { ping: await medianOf(`${origin}/api/ping`, {}, 501) };
  const searches = SEARCHES.map((search) => `leads?page=1&search=${encodeURIComponent(search)}`);
  for (const path of [...searches, ...DASHBOARD, ...LISTS.map((list) => `${list}?page=1`)]) {
    medians[decodeURIComponent(path)] = await medianOf(`${origin}/api/${path}`, login);
  }

  // Last, since so many open slots would weigh on the other figures.
  const first = addToDate(month.endDate, { days: 1 });
  const free = await openSlots(origin, first, addToDate(first, { days: 13 }));
  const nextBooking = (): object => bookingOf(free.shift(), `reserva${free.length}@example.com`);
  rates.bookings = await rateOf(`${origin}/api/appointments`, (body) => body.includes('"token"'), nextBooking);
  return { rates, medians, memoryMb: memoryOf(pid) };
}
