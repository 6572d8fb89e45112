import { readBookingCalendar } from '@/lib/domain/appointments/calendar';
import { getAppointmentCalendar } from '@/lib/domain/appointments/endpoints';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAppointmentCalendar, async (call) => {
  const file = await readBookingCalendar({ ...call.params, ...call.query }, call);
  call.replyHeaders.set('content-disposition', 'attachment; filename="cita.ics"');
  return file;
});
