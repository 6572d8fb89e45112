import { getFeeds, postFeed } from '@/lib/domain/calendars/endpoints';
import { connectFeed, listFeeds } from '@/lib/domain/calendars/feeds';
import { serve } from '@/lib/http/serve';
import { t } from '@/lib/i18n/translate';

export const GET = serve(getFeeds, ({ query }) => listFeeds(query));

export const POST = serve(postFeed, async (call) => ({
  data: await connectFeed(call.body, call),
  message: t('calendars.connect.done'),
}));
