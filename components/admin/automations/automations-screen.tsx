'use client';

import { Plus } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { useApi } from '@/lib/client/queries';
import { PageHeader } from '../page-header';
import { useLeaveGuard } from '../save-bar';
import { TemplateCard } from '../template-card';
import { useEditor } from '../use-editor';
import { AutomationList } from './automation-list';
import { Creator } from './creator';
import { AUTOMATION_TEMPLATES, type AutomationDraft, BLANK_AUTOMATION, toDraft } from './draft';
import { RunHistory } from './run-history';
import { STEP_ICONS } from './step-list';

function Templates({ onUse }: { onUse: (draft: AutomationDraft) => void }): ReactElement {
  const t = useTranslations('automations');
  return (
    <>
      <p className="mb-4 text-muted">{t('templatesText')}</p>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-3">
        {AUTOMATION_TEMPLATES.map((draft) => (
          <TemplateCard
            key={draft.name}
            name={draft.name}
            text={draft.description}
            action={t('useTemplate')}
            onUse={() => onUse(draft)}
          >
            <p className="mt-3 flex flex-wrap gap-1.5">
              {draft.actions.map(({ key, type }) => {
                const Icon = STEP_ICONS[type];
                return (
                  <span
                    key={key}
                    className="flex items-center gap-1 rounded-md bg-ink/5 px-1.5 py-0.5 text-xs text-muted"
                  >
                    <Icon className="size-3" />
                    {t(`stepNames.${type}`)}
                  </span>
                );
              })}
            </p>
          </TemplateCard>
        ))}
      </ul>
    </>
  );
}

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
