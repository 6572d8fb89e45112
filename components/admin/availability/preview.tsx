import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { explain, type Input } from '@/lib/client/api';
import { useApi } from '@/lib/client/queries';
import { useSettled } from '@/lib/client/settled';

type Previewed = 'POST /api/timeslots/generate' | 'POST /api/timeslots/generate-bulk' | 'PUT /api/timeslots/template';

type Props<R extends Previewed> = { route: R; body: Input<R>['body'] };

/** What a change would do, in the words of the server that will make it. */
export function Preview<R extends Previewed>({ route, body }: Props<R>): ReactElement {
  const t = useTranslations('availability.generate');
  const { data, error } = useApi(route, useSettled({ body: { ...body, dryRun: true } }) as Input<R>);
  return (
    <p role="status" className="rounded-lg bg-ink/4 px-4 py-3 text-sm">
      {error ? explain(error, t('countFailed')) : (data?.message ?? t('counting'))}
    </p>
  );
}
