'use client';

import { useRouter } from 'next/navigation';
import { useMessages, useTranslations } from 'next-intl';
import { type BaseSyntheticEvent, type ReactElement, useState } from 'react';
import { useForm } from 'react-hook-form';
import { ContactFields, usePhoneCountry } from '@/components/site/contact-fields';
import { LEGAL_TAGS } from '@/components/site/legal-links';
import { Field } from '@/components/ui/field';
import { NativeSelect, Textarea } from '@/components/ui/input';
import { SubmitButton } from '@/components/ui/submit-button';
import { toast } from '@/components/ui/toast';
import { api, explain, hasCode } from '@/lib/client/api';
import { useBrowserZone } from '@/lib/client/browser';
import { honeypotOf, lazyValidation } from '@/lib/client/forms';
import { bookingPath } from '@/lib/common/addresses';
import type { BookingDetails } from '@/lib/domain/appointments/schema';
import type { AgendaStart, Slot } from '@/lib/domain/availability/schema';
import { BookingCard } from './booking-card';
import { useSlotChoiceInAddress } from './use-slot-choice';

const validation = lazyValidation(async () => (await import('@/lib/domain/appointments/schema')).bookingDetails);

type Props = { start: AgendaStart; topics: string[]; initialTopic: string };

export function BookingFlow({ start, topics, initialTopic }: Props): ReactElement {
  const t = useTranslations();
  const { common, booking } = useMessages();
  const router = useRouter();
  const choice = useSlotChoiceInAddress(start);
  const timeZone = useBrowserZone();
  // The form's state lives here, above the two steps, so that choosing another time keeps what was typed.
  const { register, handleSubmit, formState } = useForm({
    resolver: validation.resolver,
    defaultValues: { packageType: initialTopic },
  });
  const { errors, isSubmitting } = formState;
  const country = usePhoneCountry();
  const [booked, setBooked] = useState(false);

  async function submit(slot: Slot, details: BookingDetails, event?: BaseSyntheticEvent): Promise<void> {
    const body = { ...details, timeSlotId: slot.id, phoneCountry: country.code, timeZone, ...honeypotOf(event) };
    try {
      const { data } = await api('POST /api/appointments', { body });
      setBooked(true);
      router.replace(bookingPath(data));
    } catch (error) {
      // Once the list is read again, the card itself says that the slot has gone.
      if (hasCode(error, 'slot_taken', 'not_found') && (await choice.query.refetch()).isSuccess) return;
      toast.error(common.error, explain(error, booking.form.failed));
    }
  }

  return (
    <BookingCard
      heading={initialTopic ? { ...booking.firstSession, eyebrow: initialTopic } : booking}
      choice={choice}
      clientZone={timeZone}
      lostText={formState.isDirty ? booking.form.lostTyped : booking.lost}
    >
      {(slot) => (
        <form
          method="post"
          noValidate
          onSubmit={handleSubmit((details, event) => submit(slot, details, event))}
          onFocus={validation.preload}
          className="grid gap-5 sm:grid-cols-2"
        >
          <ContactFields
            labels={common.fields}
            name={[register('clientName'), errors.clientName]}
            email={[register('clientEmail'), errors.clientEmail]}
            phone={[register('clientPhone'), errors.clientPhone]}
            country={country}
          />
          <Field label={booking.form.topic}>
            {(control) => (
              <NativeSelect {...control} {...register('packageType')}>
                <option value="">{common.generalConsultation}</option>
                {topics.map((topic) => (
                  <option key={topic}>{topic}</option>
                ))}
              </NativeSelect>
            )}
          </Field>
          <Field
            label={booking.form.notes}
            hint={common.fields.optional}
            error={errors.notes?.message}
            className="col-span-full"
          >
            {(control) => <Textarea {...control} {...register('notes')} />}
          </Field>
          <div className="col-span-full flex flex-col gap-4 sm:flex-row-reverse sm:items-center sm:justify-between">
            <SubmitButton busy={isSubmitting || booked} busyLabel={booking.form.sending}>
              {booking.form.submit}
            </SubmitButton>
            <p className="text-sm text-muted">{t.rich('booking.form.privacy', LEGAL_TAGS)}</p>
          </div>
        </form>
      )}
    </BookingCard>
  );
}
