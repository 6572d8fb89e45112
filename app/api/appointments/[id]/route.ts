import { getAppointment } from '@/lib/domain/appointments/endpoints';
import { readBooking } from '@/lib/domain/appointments/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAppointment, async (call) => ({
  data: await readBooking({ ...call.params, ...call.query }, call),
}));
