import { getFormQuestions } from '@/lib/domain/forms/endpoints';
import { listQuestions } from '@/lib/domain/forms/results';
import { serve } from '@/lib/http/serve';

export const GET = serve(getFormQuestions, async ({ params }) => ({ data: await listQuestions(params.id) }));
