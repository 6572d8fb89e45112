'use client';

import { Plus } from 'lucide-react';
import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { api } from '@/lib/client/api';
import { PageHeader } from '../page-header';
import { useEditor } from '../use-editor';
import { AutomationList } from './automation-list';
import { Creator } from './creator';
import { BLANK_AUTOMATION, toDraft } from './draft';
import { RunHistory } from './run-history';
import { Templates } from './templates';

export function AutomationsScreen(): ReactElement {
  const text = useMessages().automations;
  const [tab, setTab] = useAddressChoice('parte', ['lista', 'plantillas', 'historial', 'creador']);
  const editor = useEditor({
    blank: BLANK_AUTOMATION,
    load: async (id) => toDraft((await api('GET /api/automations/{id}', { params: { id } })).data),
    isShown: tab === 'creador',
    show: () => setTab('creador'),
  });
  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <Button variant={tab === 'creador' ? 'outline' : 'default'} onClick={() => editor.open(BLANK_AUTOMATION)}>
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
              <AutomationList onEdit={editor.open} onChanged={editor.follow} onTemplates={() => setTab('plantillas')} />
            ),
          },
          { value: 'plantillas', label: text.tabs.templates, content: <Templates onUse={editor.open} /> },
          { value: 'historial', label: text.tabs.history, content: <RunHistory /> },
          { value: 'creador', label: text.tabs.creator, content: <Creator key={editor.key} editor={editor} /> },
        ]}
      />
    </>
  );
}
