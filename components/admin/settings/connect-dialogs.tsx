import { useMessages } from 'next-intl';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useDraft } from '@/lib/client/draft';
import { useProblems } from '@/lib/client/problems';
import { useApiChange } from '@/lib/client/queries';
import { mailConnection, stripeConnection } from '@/lib/domain/settings/schema';
import { ChangeDialog } from '../change-dialog';
import { CopyField } from '../copy';
import { FieldGrid, SelectField, TextField } from '../draft-fields';
import { countIn } from '../typed-numbers';
import type { Outcome } from '../use-attempt';

const HOSTS = { gmail: 'smtp.gmail.com', brevo: 'smtp-relay.brevo.com', other: '' };
type Provider = keyof typeof HOSTS;

type Props = { webhookUrl: string; onClose: () => void };

function Steps({ steps, children }: { steps: string[]; children?: ReactNode }): ReactElement {
  return (
    <div className="col-span-full space-y-3 rounded-lg bg-ink/4 p-4 text-[13px] leading-relaxed">
      <ol className="list-decimal space-y-1.5 pl-4">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {children}
    </div>
  );
}

export function MailDialog({ onClose }: Props): ReactElement {
  const { mail: text, connect, secretsNote } = useMessages().settings;
  const change = useApiChange('PUT /api/settings/mail');
  const [provider, setProvider] = useState<Provider>('gmail');
  const { draft, set, bind } = useDraft({ host: HOSTS.gmail, port: '587', user: '', password: '', fromAddress: '' });
  // Google shows an app password in groups of four, and the spaces are no part of it.
  const password = provider === 'gmail' ? draft.password.replace(/\s/g, '') : draft.password;
  const { problems, check } = useProblems(mailConnection, { ...draft, password, port: countIn(draft.port) });

  function choose(chosen: Provider): void {
    setProvider(chosen);
    set({ host: HOSTS[chosen] });
  }
  async function save(): Promise<Outcome | undefined> {
    const body = check();
    return body && change.mutateAsync({ body });
  }
  return (
    <ChangeDialog
      shape="wide"
      title={text.title}
      description={secretsNote}
      action={connect}
      failedText={text.failed}
      save={save}
      onClose={onClose}
    >
      <FieldGrid>
        <SelectField
          className="col-span-full"
          label={text.provider}
          value={provider}
          onChange={({ target }) => choose(target.value as Provider)}
        >
          {Object.entries(text.providers).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
        <Steps steps={Object.values(text.providers[provider].steps)} />
        <TextField label={text.host} error={problems.host} {...bind('host')} />
        <TextField label={text.port} inputMode="numeric" error={problems.port} {...bind('port')} />
        <TextField label={text.user} error={problems.user} {...bind('user')} />
        <TextField
          label={text.password}
          type="password"
          autoComplete="new-password"
          error={problems.password}
          {...bind('password')}
        />
        <TextField
          className="col-span-full"
          label={text.from}
          help={text.fromHelp}
          type="email"
          error={problems.fromAddress}
          {...bind('fromAddress')}
        />
      </FieldGrid>
    </ChangeDialog>
  );
}

export function StripeDialog({ webhookUrl, onClose }: Props): ReactElement {
  const { stripe: text, connect, secretsNote } = useMessages().settings;
  const change = useApiChange('PUT /api/settings/stripe');
  const { draft, bind } = useDraft({ publishableKey: '', secretKey: '', webhookSecret: '' });
  const { problems, check } = useProblems(stripeConnection, draft);
  async function save(): Promise<Outcome | undefined> {
    const body = check();
    return body && change.mutateAsync({ body });
  }
  const secret = { type: 'password', autoComplete: 'new-password' };
  return (
    <ChangeDialog
      shape="wide"
      title={text.title}
      description={secretsNote}
      action={connect}
      failedText={text.failed}
      save={save}
      onClose={onClose}
    >
      <div className="grid grid-cols-1 gap-4">
        <Steps steps={Object.values(text.steps)}>
          <CopyField label={text.webhookUrl} url={webhookUrl} />
        </Steps>
        <TextField
          label={text.publishableKey}
          placeholder="pk_…"
          error={problems.publishableKey}
          {...bind('publishableKey')}
        />
        <TextField
          label={text.secretKey}
          placeholder="sk_…"
          error={problems.secretKey}
          {...secret}
          {...bind('secretKey')}
        />
        <TextField
          label={text.webhookSecret}
          placeholder="whsec_…"
          error={problems.webhookSecret}
          {...secret}
          {...bind('webhookSecret')}
        />
      </div>
    </ChangeDialog>
  );
}
