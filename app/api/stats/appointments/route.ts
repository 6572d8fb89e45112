import { getAppointmentStats } from '@/lib/domain/stats/endpoints';
import { countAppointments } from '@/lib/domain/stats/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAppointmentStats, async ({ query, now }) => ({
  data: await countAppointments(query.current_month, now),
}));
