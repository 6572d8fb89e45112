import { getActivityLog } from '@/lib/domain/activity/endpoints';
import { listActivity } from '@/lib/domain/activity/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getActivityLog, ({ query }) => listActivity(query));
