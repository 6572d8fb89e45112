import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { ActionMenu } from '@/components/ui/action-menu';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { RowButton } from '@/components/ui/data-table';
import { useDraft } from '@/lib/client/draft';
import { useProblems } from '@/lib/client/problems';
import { useApi, useApiChange } from '@/lib/client/queries';
import { formatMoney } from '@/lib/common/format';
import { toTypedDollars } from '@/lib/common/money';
import { patchBetween } from '@/lib/common/patch';
import { type OfferedPackage, packageInput } from '@/lib/domain/packages/schema';
import { ChangeDialog, ConfirmDialog } from '../change-dialog';
import { centsIn, countIn, FieldGrid, MoneyField, TextField } from '../draft-fields';
import { Loaded } from '../loaded';
import type { Outcome } from '../use-attempt';

function PackageDialog({ item, onClose }: { item?: OfferedPackage; onClose: () => void }): ReactElement {
  const { programmes, admin } = useMessages();
  const text = programmes.packages;
  const [add, change] = [useApiChange('POST /api/packages'), useApiChange('PATCH /api/packages/{key}')];
  const { draft, bind } = useDraft({
    name: item?.name ?? '',
    price: item ? toTypedDollars(item.priceCents) : '',
    sessions: String(item?.sessions ?? ''),
    months: String(item?.durationMonths ?? ''),
  });
  const { problems, check } = useProblems(packageInput, {
    name: draft.name,
    priceCents: centsIn(draft.price),
    sessions: countIn(draft.sessions),
    durationMonths: draft.months.trim() ? countIn(draft.months) : null,
  });
  async function save(): Promise<Outcome | undefined> {
    const body = check();
    if (!body) return undefined;
    return item
      ? change.mutateAsync({ params: { key: item.key }, body: patchBetween(item, body) })
      : add.mutateAsync({ body });
  }
  return (
    <ChangeDialog
      title={item?.name ?? text.add}
      description={item?.isListed ? text.listedText : text.unlistedText}
      action={admin.list.save}
      failedText={text.saveFailed}
      save={save}
      onClose={onClose}
    >
      <FieldGrid>
        {!item?.isListed && (
          <>
            <TextField className="col-span-full" label={text.name} error={problems.name} {...bind('name')} />
            <MoneyField className="col-span-full" label={text.price} error={problems.priceCents} {...bind('price')} />
          </>
        )}
        <TextField label={text.sessions} inputMode="numeric" error={problems.sessions} {...bind('sessions')} />
        <TextField
          label={text.months}
          help={text.monthsHelp}
          inputMode="numeric"
          error={problems.durationMonths}
          {...bind('months')}
        />
      </FieldGrid>
    </ChangeDialog>
  );
}

function PackageRow({ item }: { item: OfferedPackage }): ReactElement {
  const t = useTranslations();
  const text = useMessages().programmes.packages;
  const remove = useApiChange('DELETE /api/packages/{key}');
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const { key, name, priceCents, sessions, durationMonths, isListed } = item;
  const removal = { label: text.remove.action, Icon: Trash2, run: (): void => setOpen('remove'), isDangerous: true };
  return (
    <li className="relative flex items-center gap-3 py-2.5 hover:bg-ink/2 md:px-3">
      <div className="min-w-0 flex-1">
        <RowButton onClick={() => setOpen('edit')}>{name}</RowButton>
        <p className="text-[13px] text-muted">
          {t('common.terms', { sessions, months: durationMonths ?? 0 })} · {formatMoney(priceCents)}
        </p>
      </div>
      <Badge tone={isListed ? 'success' : 'neutral'}>{isListed ? text.listed : text.unlisted}</Badge>
      <ActionMenu
        label={t('admin.list.actionsOf', { name })}
        actions={[{ label: text.edit, Icon: Pencil, run: (): void => setOpen('edit') }, ...(isListed ? [] : [removal])]}
      />
      {open === 'edit' && <PackageDialog item={item} onClose={close} />}
      {open === 'remove' && (
        <ConfirmDialog
          text={text.remove}
          subject={name}
          save={() => remove.mutateAsync({ params: { key } })}
          onClose={close}
        />
      )}
    </li>
  );
}

export function PackagesTab(): ReactElement {
  const text = useMessages().programmes.packages;
  const [adding, setAdding] = useState(false);
  return (
    <div className="max-w-3xl">
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">{text.text}</p>
        <Button variant="outline" onClick={() => setAdding(true)}>
          <Plus />
          {text.add}
        </Button>
      </div>
      <Loaded query={useApi('GET /api/packages', {})} failed={text.failed}>
        {(items) => (
          <ul className="divide-y border-y">
            {items.map((item) => (
              <PackageRow key={item.key} item={item} />
            ))}
          </ul>
        )}
      </Loaded>
      {adding && <PackageDialog onClose={() => setAdding(false)} />}
    </div>
  );
}
