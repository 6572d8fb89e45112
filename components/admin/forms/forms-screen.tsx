'use client';

import { Plus } from 'lucide-react';
import { useMessages } from 'next-intl';
import type { ComponentProps, ReactElement } from 'react';
import type { Questionnaire } from '@/components/forms/questionnaire';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { useApi } from '@/lib/client/queries';
import { PageHeader } from '../page-header';
import { useEditor } from '../use-editor';
import { useLeaveGuard } from '../use-leave-guard';
import { Builder } from './builder';
import { BLANK_FORM, type FormDraft, toDraft } from './draft';
import { FormList } from './form-list';
import { Responses } from './responses';

export function FormsScreen({ wording }: Pick<ComponentProps<typeof Questionnaire>, 'wording'>): ReactElement {
  const text = useMessages().forms;
  const [tab, setTab] = useAddressChoice('parte', ['lista', 'constructor', 'respuestas']);
  const editor = useEditor(BLANK_FORM);
  const { askedId: id = 0 } = editor;
  const asked = useApi('GET /api/forms/{id}', { params: { id } }, { enabled: id > 0 }).data?.data;
  if (asked) editor.resume(toDraft(asked));
  useLeaveGuard(editor.isUnsaved && tab !== 'constructor');
  const edit = (draft: FormDraft, id?: number): void => void (editor.open(draft, id) && setTab('constructor'));
  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <Button variant={tab === 'lista' ? 'default' : 'outline'} onClick={() => edit(BLANK_FORM)}>
          <Plus />
          {text.add}
        </Button>
      </PageHeader>
      <Tabs
        label={text.title}
        value={tab}
        onChange={setTab}
        tabs={[
          { value: 'lista', label: text.tabs.list, content: <FormList onEdit={edit} onChanged={editor.follow} /> },
          {
            value: 'constructor',
            label: text.tabs.builder,
            content: <Builder key={editor.key} editor={editor} wording={wording} />,
          },
          { value: 'respuestas', label: text.tabs.responses, content: <Responses /> },
        ]}
      />
    </>
  );
}
