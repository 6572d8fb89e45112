export const APPOINTMENT_STATUSES = ['pending', 'confirmed', 'cancelled', 'completed'] as const;
export type AppointmentStatus = (typeof APPOINTMENT_STATUSES)[number];

/** Whether the client may still move or cancel it. */
export function isOpenToClient(
  { status, startsAt }: { status: AppointmentStatus; startsAt: Date },
  now: Date,
): boolean {
  return (status === 'confirmed' || status === 'pending') && startsAt > now;
}

type StatusEvent = 'appointment.cancelled' | 'appointment.confirmed' | 'appointment.status_changed';

/** The first two update the client's calendar; the last is the owner's own bookkeeping. */
export function eventOfStatusChange(from: AppointmentStatus, to: AppointmentStatus): StatusEvent {
  if (to === 'cancelled') return 'appointment.cancelled';
  if (to === 'confirmed' && from !== 'completed') return 'appointment.confirmed';
  return 'appointment.status_changed';
}
