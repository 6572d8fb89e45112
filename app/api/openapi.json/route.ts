import { getOpenApi } from '@/lib/domain/system/endpoints';
import { openApiDocument } from '@/lib/http/openapi';
import { serve } from '@/lib/http/serve';

let document: string | undefined;

export const GET = serve(getOpenApi, async () => (document ??= JSON.stringify(openApiDocument())));
