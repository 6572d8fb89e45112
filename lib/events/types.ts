/** Event data is stored in the history and in mail that is still owed, so fields are only ever added. */
export type AppointmentData = {
  name: string;
  email: string;
  startsAt: string;
  endsAt: string;
  timeZone: string | null;
  /** The SEQUENCE of the calendar invitation after this change. */
  sequence: number;
};

export type MoneyData = {
  name: string | null;
  email: string | null;
  packageKey: string | null;
  packageName: string | null;
  amountCents: number;
};

export type EventData = {
  'lead.enquired': { name: string; service: string; isNew: boolean };
  'appointment.booked': AppointmentData;
  'appointment.moved': AppointmentData & { previousStartsAt: string };
  'appointment.cancelled': AppointmentData;
  /** Back from cancelled, or confirmed after being pending. */
  'appointment.confirmed': AppointmentData;
  'appointment.status_changed': AppointmentData & { status: string };
  'slot.added': { startsAt: string; endsAt: string };
  'checkout.started': MoneyData;
  'payment.received': MoneyData;
  'payment.refunded': MoneyData;
  'payment.refund_failed': MoneyData;
  'payment.disputed': MoneyData;
  'payment.dispute_won': MoneyData;
  'payment.dispute_lost': MoneyData;
  'site.updated': { changed: string[] };
  'site.restored': { changed: string[] };
  'admin.logged_in': Record<string, never>;
  'admin.password_reset': Record<string, never>;
};

export type EventType = keyof EventData;

/** What happened, as a union that narrows `data` by `type`. */
export type Happening<Type extends EventType = EventType> = { [T in Type]: { type: T; data: EventData[T] } }[Type];

/** `entityId` is the row of the table that the first part of `type` names. */
export type DomainEvent = Happening & { entityId: number; leadId?: number | null };
