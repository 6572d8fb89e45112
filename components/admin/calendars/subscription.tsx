import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { useApi, useApiChange } from '@/lib/client/queries';
import { ConfirmDialog } from '../change-dialog';
import { CopyField } from '../copy';
import { Loaded } from '../loaded';
import { Section } from '../section';
import { useAttempt } from '../use-attempt';

export function Subscription(): ReactElement {
  const { calendars, availability } = useMessages();
  const text = calendars.subscription;
  const query = useApi('GET /api/agenda/subscription', {});
  const create = useApiChange('POST /api/agenda/subscription');
  const revoke = useApiChange('DELETE /api/agenda/subscription');
  const { busy, attempt } = useAttempt(text.failed);
  const [asking, setAsking] = useState(false);
  return (
    <Section title={text.title} text={text.text}>
      <Loaded query={query} failed={availability.settingsFailed}>
        {({ url }) =>
          url ? (
            <>
              <CopyField label={text.label} help={text.help} url={url} />
              <div className="mt-3 flex gap-2">
                <ButtonLink href={url.replace(/^https?/, 'webcal')} variant="outline">
                  {text.open}
                </ButtonLink>
                <Button variant="ghost" onClick={() => setAsking(true)}>
                  {text.revoke}
                </Button>
              </div>
            </>
          ) : (
            <Button variant="outline" disabled={busy} onClick={() => attempt(() => create.mutateAsync({}))}>
              {text.create}
            </Button>
          )
        }
      </Loaded>
      {asking && (
        <ConfirmDialog
          text={{ title: text.revokeTitle, text: text.revokeText, submit: text.revokeSubmit, failed: text.failed }}
          save={() => revoke.mutateAsync({})}
          onClose={() => setAsking(false)}
        />
      )}
    </Section>
  );
}
