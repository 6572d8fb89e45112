import { book } from '@/lib/domain/appointments/book';
import { getAppointments, postAppointment } from '@/lib/domain/appointments/endpoints';
import { listAppointments } from '@/lib/domain/appointments/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAppointments, ({ query, now }) => listAppointments(query, now));

export const POST = serve(postAppointment, async (call) => ({
  data: await book({ timeSlotId: call.body.timeSlotId }, call.body, call),
}));
