import { type ReactElement, type ReactNode, type SyntheticEvent, useCallback, useState } from 'react';
import { HoneypotField } from '@/components/site/contact-fields';
import { usePhoneCountry } from '@/components/site/use-phone-country';
import { Alert } from '@/components/ui/alert';
import { CheckboxField } from '@/components/ui/field';
import { SubmitButton } from '@/components/ui/submit-button';
import { explain } from '@/lib/client/api';
import { unseenFields } from '@/lib/client/forms';
import { checkAnswers } from '@/lib/domain/forms/answers';
import { isSingleBox } from '@/lib/domain/forms/rules';
import type { Answers, Field, PublicForm } from '@/lib/domain/forms/schema';
import text from '@/lib/i18n/es/form-page.json';
import validation from '@/lib/i18n/es/validation.json';
import { inputName, Question } from './question';

export type Filled = { answers: Answers; consent: true; marketingConsent: boolean; phoneCountry: string };

function givenIn(data: FormData, fields: Field[]): Record<string, unknown> {
  const valueOf = (field: Field, name = inputName(field)): unknown =>
    isSingleBox(field) ? data.has(name) : field.type === 'checkbox' ? data.getAll(name) : data.get(name);
  return Object.fromEntries(fields.map((field) => [field.id, valueOf(field)]));
}

type Props = {
  form: Pick<PublicForm, 'fields' | 'submitLabel'>;
  wording: { consent: ReactNode; marketing: string };
  send: (filled: Filled) => Promise<void> | void;
};

/** A form as its visitors fill it in, which is also the builder's preview. */
export function Questionnaire({ form: { fields, submitLabel }, wording, send }: Props): ReactElement {
  const [data, setData] = useState(() => new FormData());
  const [state, setState] = useState<{ wasTried?: boolean; isBusy?: boolean; failure?: string }>({});
  const country = usePhoneCountry();
  const read = useCallback((element: HTMLFormElement | null) => void (element && setData(new FormData(element))), []);
  const { problems, hiddenIds } = checkAnswers(fields, givenIn(data, fields));

  async function submit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const element = event.currentTarget;
    const latest = new FormData(element);
    const checked = checkAnswers(fields, givenIn(latest, fields));
    const isValid = checked.problems.size === 0 && latest.has('consent');
    setData(latest);
    setState({ wasTried: true, isBusy: isValid });
    if (!isValid) {
      return void setTimeout(() =>
        element.querySelector<HTMLElement>('[aria-invalid=true], [data-invalid=true]')?.focus(),
      );
    }
    try {
      const choices = { consent: true, marketingConsent: latest.has('marketing'), phoneCountry: country.code } as const;
      await send({ answers: checked.answers, ...choices, ...unseenFields(event) });
      setState({});
    } catch (error) {
      setState({ wasTried: true, failure: explain(error, text.failed) });
    }
  }

  return (
    <form
      ref={read}
      method="post"
      noValidate
      onChange={({ currentTarget }) => read(currentTarget)}
      onSubmit={submit}
      className="grid grid-cols-1 gap-6"
    >
      {fields.map((field) => (
        <div key={field.id} hidden={hiddenIds.has(field.id)}>
          <Question field={field} error={state.wasTried ? problems.get(field.id) : undefined} country={country} />
        </div>
      ))}
      <HoneypotField />
      <div className="space-y-3 border-t pt-5">
        <CheckboxField name="consent" error={state.wasTried && !data.has('consent') ? validation.consent : undefined}>
          {wording.consent}
        </CheckboxField>
        {fields.some(({ type }) => type === 'email') && (
          <CheckboxField name="marketing">{`${wording.marketing} (${text.optional})`}</CheckboxField>
        )}
      </div>
      {state.failure && <Alert>{state.failure}</Alert>}
      <SubmitButton busy={Boolean(state.isBusy)} busyLabel={text.sending}>
        {submitLabel}
      </SubmitButton>
      <noscript className="text-sm text-muted">{text.needsScript}</noscript>
    </form>
  );
}
