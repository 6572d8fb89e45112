import { zodResolver } from '@hookform/resolvers/zod';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApiChange } from '@/lib/client/queries';
import { businessZoneName } from '@/lib/common/format';
import { slotInput } from '@/lib/domain/availability/schema';
import { ChangeDialog } from '../change-dialog';

export function AddSlotDialog({ today, onClose }: { today: string; onClose: () => void }): ReactElement {
  const t = useTranslations('admin.slots');
  const place = businessZoneName(useBusinessZone());
  const change = useApiChange('POST /api/timeslots');
  const {
    register,
    trigger,
    getValues,
    formState: { errors },
  } = useForm({
    resolver: zodResolver(slotInput),
    mode: 'onChange',
    defaultValues: { date: '', startTime: '09:00', endTime: '10:00' },
  });

  async function save(): Promise<{ message?: string } | undefined> {
    return (await trigger(undefined, { shouldFocus: true })) ? change.mutateAsync({ body: getValues() }) : undefined;
  }

  return (
    <ChangeDialog
      title={t('add')}
      description={t('addText', { place })}
      action={t('save')}
      failedText={t('createFailed')}
      save={save}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-4">
        <Field label={t('date')} error={errors.date?.message} className="col-span-2">
          {(control) => <Input type="date" min={today} {...control} {...register('date')} />}
        </Field>
        <Field label={t('start')} error={errors.startTime?.message}>
          {(control) => <Input type="time" {...control} {...register('startTime')} />}
        </Field>
        <Field label={t('end')} error={errors.endTime?.message}>
          {(control) => <Input type="time" {...control} {...register('endTime')} />}
        </Field>
      </div>
    </ChangeDialog>
  );
}
