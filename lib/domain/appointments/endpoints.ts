import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { idParams, pagedReply } from '@/lib/common/fields';
import {
  appointment,
  appointmentFilter,
  booking,
  bookingInput,
  bookingWithState,
  rescheduleInput,
  statusInput,
  tokenQuery,
} from './schema';

const byLink = { access: 'admin-or-token', params: idParams, query: tokenQuery } as const;

export const postAppointment = endpoint({
  method: 'POST',
  path: '/api/appointments',
  access: 'public',
  summary: 'Book a slot. One that is no longer free is a 409.',
  rate: 'booking',
  honeypot: true,
  body: bookingInput,
  data: booking,
});

export const getAppointments = endpoint({
  method: 'GET',
  path: '/api/appointments',
  access: 'admin',
  summary: 'List appointments, latest date first.',
  query: appointmentFilter,
  data: z.array(appointment),
  extra: pagedReply,
});

export const getAllAppointments = endpoint({ ...getAppointments, path: '/api/appointments/all' });

export const getAppointment = endpoint({
  ...byLink,
  method: 'GET',
  path: '/api/appointments/{id}',
  summary: 'Read a booking. A wrong token and an unknown id are both a 404.',
  data: bookingWithState,
});

export const getAppointmentCalendar = endpoint({
  ...byLink,
  method: 'GET',
  path: '/api/appointments/{id}/calendar',
  summary: 'Download a booking as a calendar file.',
  produces: 'text/calendar',
});

export const patchAppointmentStatus = endpoint({
  ...byLink,
  method: 'PATCH',
  path: '/api/appointments/{id}/status',
  summary: 'Change the status. A token can only cancel.',
  rate: 'link',
  body: statusInput,
  data: booking,
});

export const patchAppointmentReschedule = endpoint({
  ...byLink,
  method: 'PATCH',
  path: '/api/appointments/{id}/reschedule',
  summary: 'Move a booking to another slot.',
  rate: 'link',
  body: rescheduleInput,
  data: booking,
});
