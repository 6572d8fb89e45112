import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { api } from '@/lib/client/api';
import { useDraft } from '@/lib/client/draft';
import type { Problems } from '@/lib/client/problems';
import { useApi } from '@/lib/client/queries';
import { formatMoney } from '@/lib/common/format';
import type { OfferedPackage } from '@/lib/domain/packages/schema';
import { SelectField, TextField } from '../draft-fields';
import { LeadPicker } from '../leads/lead-picker';

/** A lead that a dialog is opened for. */
export type KnownClient = { id: number; name: string; email: string | null };

type Client = {
  values: { name: string; email: string };
  fields: (problems: Problems) => ReactElement;
  /** To await before saving. */
  prepare: () => Promise<void>;
};

export function useClient(given?: KnownClient): Client {
  const { common, payments } = useMessages();
  const { draft, set, bind } = useDraft({ name: given?.name ?? '', email: given?.email ?? '' });
  const [known, setKnown] = useState(given);
  function pick(lead: KnownClient): void {
    setKnown(lead);
    set({ name: lead.name, email: lead.email ?? '' });
  }
  return {
    values: draft,
    fields: (problems) => (
      <>
        {!given && (
          <div className="col-span-full">
            <LeadPicker label={payments.pickLead} hint={common.fields.optional} onPick={pick} />
          </div>
        )}
        <TextField label={common.fields.name} error={problems.name} {...bind('name')} />
        <TextField
          label={common.fields.email}
          type="email"
          readOnly={Boolean(given?.email)}
          error={problems.email}
          {...bind('email')}
        />
      </>
    ),
    // A lead known only by phone gains the e-mail, or a second one would be made.
    prepare: async (): Promise<void> => {
      if (known && !known.email)
        await api('PATCH /api/leads/{id}', { params: { id: known.id }, body: { email: draft.email } });
    },
  };
}

export function usePackages(): OfferedPackage[] {
  return useApi('GET /api/packages', {}).data?.data ?? [];
}

type Props = {
  value: string;
  error?: string;
  className?: string;
  onChange: (key: string, item?: OfferedPackage) => void;
};

export function PackageField({ value, onChange, ...rest }: Props): ReactElement {
  const t = useTranslations();
  const query = useApi('GET /api/packages', {});
  const packages = query.data?.data ?? [];
  const chosen = packages.find(({ key }) => key === value);
  return (
    <SelectField
      {...rest}
      {...(query.isError && { error: t('programmes.packages.failed') })}
      label={t('payments.programme')}
      help={
        chosen &&
        `${t('common.terms', { sessions: chosen.sessions, months: chosen.durationMonths ?? 0 })} · ${formatMoney(chosen.priceCents)}`
      }
      value={value}
      onChange={({ target }) =>
        onChange(
          target.value,
          packages.find(({ key }) => key === target.value),
        )
      }
    >
      <option value="">{t('payments.choosePackage')}</option>
      {packages.map(({ key, name }) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
