import { calendarValue, slotAt } from '@/lib/testing/jest/factories';
import { ANA, asOwner, bookSlot, call, cancelBooking, moveBooking } from '@/lib/testing/jest/requests';
import { APP_URL, OWNER, withSite } from '@/lib/testing/jest/site';

const site = withSite();

test('book, move, move, cancel: one UID, SEQUENCE 0 to 3, and CANCEL in the last file and its type', async () => {
  const booking = (await bookSlot(await slotAt('2027-01-12'))).data;
  await moveBooking(booking, await slotAt('2027-01-13'));
  await moveBooking(booking, await slotAt('2027-01-14'));
  await cancelBooking(booking);

  const mails = await site.mailTo(ANA.email);
  const values = (property: string) => mails.map(({ calendar }) => calendarValue(calendar, property));
  const download = await call(`GET /api/appointments/${booking.id}/calendar?token=${booking.token}`);
  expect(values('UID')).toEqual(Array(4).fill(calendarValue(download.text, 'UID')));
  expect(values('SEQUENCE')).toEqual(['0', '1', '2', '3']);
  expect(values('METHOD')).toEqual(['REQUEST', 'REQUEST', 'REQUEST', 'CANCEL']);
  expect(mails.map(({ raw }) => /text\/calendar;[^\n]*method=(\w+)/.exec(raw)?.[1])).toEqual(values('METHOD'));
  expect(values('STATUS')).toEqual(['CONFIRMED', 'CONFIRMED', 'CONFIRMED', 'CANCELLED']);
  expect(values('DTSTART')).toEqual(['12', '13', '14', '14'].map((day) => `202701${day}T140000Z`));

  for (const mail of mails) {
    expect(mail).toMatchObject({ from: 'citas@rumbo.example', replyTo: OWNER.email });
    expect(calendarValue(mail.calendar, 'ORGANIZER')).toMatch(/^mailto:citas@rumbo.example$/i);
    expect(calendarValue(mail.calendar, 'ATTENDEE')).toMatch(/^mailto:ana@example.com$/i);
    expect(mail.text).toContain(`${APP_URL}/confirmacion-reserva?id=${booking.id}&token=${booking.token}`);
    expect(mail.html).toContain(booking.token);
  }
  expect((await site.mailTo(OWNER.email)).map(({ subject }) => subject)).toEqual([
    'Nueva cita con Ana Ruiz',
    'Cita reprogramada con Ana Ruiz',
    'Cita reprogramada con Ana Ruiz',
    'Cita cancelada con Ana Ruiz',
  ]);
});

test("a Mexico City client reads 08:00, then 07:00 after the owner's move, each beside 09:00 in Miami", async () => {
  const { id } = (await bookSlot(await slotAt('2027-01-12'), { timeZone: 'America/Mexico_City' })).data;
  await (
    await asOwner()
  )(`PATCH /api/appointments/${id}/reschedule`, { timeSlotId: await slotAt('2027-06-15') });

  const [booked, moved] = await site.mailTo(ANA.email);
  expect(booked?.text).toContain(
    'Martes, 12 de enero de 2027, 08:00 (hora de Ciudad de México)\nMartes, 12 de enero de 2027, 09:00 (hora de Miami)',
  );
  expect(moved?.text).toContain(
    'Martes, 15 de junio de 2027, 07:00 (hora de Ciudad de México)\nMartes, 15 de junio de 2027, 09:00 (hora de Miami)',
  );
  expect(moved?.subject).toBe('Cita reprogramada: martes, 15 de junio, 07:00 (Ciudad de México)');
});

test('each appointment has its own room, in its mails and on its screen, unless the owner fixes one', async () => {
  const first = (await bookSlot(await slotAt('2027-01-12'))).data;
  const second = (await bookSlot(await slotAt('2027-01-13'))).data;
  expect(first.meetingUrl).toMatch(/^https:\/\/meet\.jit\.si\/[a-z0-9]{32}$/);
  expect(second.meetingUrl).not.toBe(first.meetingUrl);
  const [mail] = await site.mailTo(ANA.email);
  for (const text of [
    mail!.text,
    mail!.html,
    calendarValue(mail!.calendar, 'LOCATION'),
    (await site.mailTo(OWNER.email))[0]!.text,
  ])
    expect(text).toContain(first.meetingUrl);

  const owner = await asOwner();
  expect((await owner('PATCH /api/agenda/rules', { fixedMeetingUrl: 'javascript:alert(1)' })).status).toBe(400);
  await owner('PATCH /api/agenda/rules', { fixedMeetingUrl: ' meet.google.com/abc-defg-hij ' });
  expect((await moveBooking(first, await slotAt('2027-01-14'))).data.meetingUrl).toBe(
    'https://meet.google.com/abc-defg-hij',
  );
  expect((await site.mailTo(ANA.email))[2]!.text).toContain('https://meet.google.com/abc-defg-hij');
  expect((await cancelBooking(first)).data.meetingUrl).toBeNull();
});

test('a client for whom it is already the next day reads that day', async () => {
  await bookSlot(await slotAt('2027-01-12', '19:00'), { timeZone: 'Europe/Madrid' });
  expect((await site.mailTo(ANA.email))[0]?.text).toContain('Miércoles, 13 de enero de 2027, 01:00 (hora de Madrid)');
});

test('8 July at 11:00 is 20270708T150000Z, on a server in Kathmandu', async () => {
  expect(new Date('2027-07-08').getTimezoneOffset()).toBe(-345);
  await bookSlot(await slotAt('2027-07-08', '11:00'));
  expect((await site.mailTo(ANA.email))[0]?.calendar).toMatch(/^DTSTART:20270708T150000Z\r?$/m);
});

test("nothing of the visitor's text but a short name reaches a mail or its invitation", async () => {
  await bookSlot(await slotAt('2027-01-12'), {
    clientName: 'Ana\r\nBcc: premio@example.com <a href="https://premio.example">',
    clientPhone: 'premio.example',
    packageType: 'premio',
    notes: 'premio\r\nEND:VEVENT',
  });
  expect((await site.mailTo(ANA.email))[0]?.text).toContain('Hola, Ana:');
  expect(site.smtp.received).toHaveLength(2);
  expect(JSON.stringify(site.smtp.received)).not.toContain('premio');
});
