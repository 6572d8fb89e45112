import { getFormResponses } from '@/lib/domain/forms/endpoints';
import { listResponses } from '@/lib/domain/forms/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getFormResponses, ({ params, query }) => listResponses(params.id, query));
