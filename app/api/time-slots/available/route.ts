import { getAvailableSlots } from '@/lib/domain/availability/endpoints';
import { listAvailableSlots } from '@/lib/domain/availability/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getAvailableSlots, ({ query, now }) => listAvailableSlots(query, now));
