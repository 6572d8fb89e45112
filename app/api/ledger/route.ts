import { getLedger } from '@/lib/domain/ledger/endpoints';
import { readLedger } from '@/lib/domain/ledger/queries';
import { serve } from '@/lib/http/serve';

export const GET = serve(getLedger, ({ query }) => readLedger(query));
