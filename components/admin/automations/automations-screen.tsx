'use client';

import { Plus } from 'lucide-react';
import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { useApi } from '@/lib/client/queries';
import { PageHeader } from '../page-header';
import { useEditor } from '../use-editor';
import { useLeaveGuard } from '../use-leave-guard';
import { AutomationList } from './automation-list';
import { Creator } from './creator';
import { type AutomationDraft, BLANK_AUTOMATION, toDraft } from './draft';
import { RunHistory } from './run-history';
import { Templates } from './templates';

export function AutomationsScreen(): ReactElement {
  const text = useMessages().automations;
  const [tab, setTab] = useAddressChoice('parte', ['lista', 'plantillas', 'historial', 'creador']);
  const editor = useEditor(BLANK_AUTOMATION);
  const { askedId: id = 0 } = editor;
  const asked = useApi('GET /api/automations/{id}', { params: { id } }, { enabled: id > 0 }).data?.data;
  if (asked) editor.resume(toDraft(asked));
  useLeaveGuard(editor.isUnsaved && tab !== 'creador');
  const edit = (draft: AutomationDraft, id?: number): void => void (editor.open(draft, id) && setTab('creador'));
  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <Button variant={tab === 'creador' ? 'outline' : 'default'} onClick={() => edit(BLANK_AUTOMATION)}>
          <Plus />
          {text.add}
        </Button>
      </PageHeader>
      <Tabs
        label={text.title}
        value={tab}
        onChange={setTab}
        tabs={[
          {
            value: 'lista',
            label: text.tabs.list,
            content: (
              <AutomationList onEdit={edit} onChanged={editor.follow} onTemplates={() => setTab('plantillas')} />
            ),
          },
          { value: 'plantillas', label: text.tabs.templates, content: <Templates onUse={edit} /> },
          { value: 'historial', label: text.tabs.history, content: <RunHistory /> },
          { value: 'creador', label: text.tabs.creator, content: <Creator key={editor.key} editor={editor} /> },
        ]}
      />
    </>
  );
}
