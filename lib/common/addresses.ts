// The addresses that more than one layer links to.

export type BookingKey = { id: number; token: string };

export function bookingPath({ id, token }: BookingKey): string {
  return `/confirmacion-reserva?id=${id}&token=${token}`;
}

export function changeBookingPath({ id, token }: BookingKey): string {
  return `/cambiar-reserva?id=${id}&token=${token}`;
}

export function firstSessionPath(packageKey: string | null | undefined): string {
  return packageKey ? `/reservas?package=${encodeURIComponent(packageKey)}` : '/reservas';
}

export function leadPath(id: number): string {
  return `/admin/leads/${id}`;
}

export function appointmentPath(id: number): string {
  return `/admin/citas?cita=${id}`;
}

/** With a participant's token, the page's button marks them as joined. */
export function meetingPath(roomCode: string, token?: string): string {
  return `/meeting/${roomCode}${token ? `?p=${token}` : ''}`;
}

export const LEGAL_PATHS = {
  privacy: '/politica-de-privacidad',
  terms: '/terminos-de-servicio',
  notice: '/aviso-legal',
} as const;

export function contactHref(email: string | null): string {
  return email ? `mailto:${email}` : '/#contacto';
}

export const SESSION_COOKIE = 'rumbo_session';

/** Served only by `rumbo demo`. */
export const DEMO_INBOX_PATH = '/demo/correo';
export const DEMO_STRIPE_PATH = '/demo/stripe';
