import type { FieldType } from '@/lib/domain/forms/rules';
import type { Field, Form } from '@/lib/domain/forms/schema';
import templates from '@/lib/i18n/es/form-templates.json';
import { defaults } from '@/lib/i18n/es/forms.json';

export type FormDraft = Pick<Form, 'name' | 'status' | 'submitLabel' | 'confirmation' | 'next' | 'nextPackageKey'> & {
  description: string;
  fields: Field[];
};

export const BLANK_FORM: FormDraft = {
  name: '',
  description: '',
  status: 'draft',
  fields: [],
  next: 'none',
  nextPackageKey: null,
  submitLabel: defaults.submitLabel,
  confirmation: defaults.confirmation,
};

export function toDraft(form: Form): FormDraft {
  const { name, description, status, fields, submitLabel, confirmation, next, nextPackageKey } = form;
  return { name, description: description ?? '', status, fields, submitLabel, confirmation, next, nextPackageKey };
}

export function newField(type: FieldType, given: Partial<Field> = {}): Field {
  const labels: Partial<Record<FieldType, string>> = defaults.labels;
  return {
    id: Math.random().toString(36).slice(2, 10),
    type,
    label: labels[type] ?? '',
    placeholder: undefined,
    showIf: undefined,
    required: type === 'name' || type === 'email',
    options: type === 'select' || type === 'radio' ? defaults.options : [],
    ...given,
  };
}

export const FORM_TEMPLATES = templates.map(({ summary, fields, ...form }) => ({
  summary,
  draft: {
    ...BLANK_FORM,
    ...form,
    fields: fields.map((field) => newField(field.type as FieldType, field as Partial<Field>)),
  } as FormDraft,
}));
