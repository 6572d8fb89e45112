import { getHealth } from '@/lib/domain/system/endpoints';
import { checkDatabase } from '@/lib/domain/system/health';
import { serve } from '@/lib/http/serve';

export const GET = serve(getHealth, async () => {
  await checkDatabase();
  return {};
});
