import { getAppointmentDetails } from '@/lib/domain/appointments/endpoints';
import { readAppointment } from '@/lib/domain/appointments/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAppointmentDetails, async (call) => ({
  data: await readAppointment(call.params.id, call),
}));
