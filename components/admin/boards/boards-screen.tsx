'use client';

import { Plus } from 'lucide-react';
import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { numberIn, useAddressState } from '@/lib/client/address-state';
import { PageHeader } from '../page-header';
import { BoardDetail } from './board-detail';
import { BoardDialog } from './board-dialog';
import { BoardList } from './board-list';

export function BoardsScreen(): ReactElement {
  const text = useMessages().boards;
  const [address, setAddress] = useAddressState();
  const [isAdding, setAdding] = useState(false);
  const shownId = numberIn(address, 'tablero');
  const [chosenId, setChosenId] = useState(shownId);
  if (shownId && shownId !== chosenId) setChosenId(shownId);

  const show = (tablero?: number): void => setAddress({ tablero, search: null, page: null, tarea: null }, 'push');
  function forget(id: number): void {
    if (id === chosenId) setChosenId(undefined);
    if (id === shownId) show();
  }
  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        {!shownId && (
          <Button onClick={() => setAdding(true)}>
            <Plus />
            {text.form.add}
          </Button>
        )}
      </PageHeader>
      <Tabs
        label={text.title}
        value={shownId ? 'detail' : 'list'}
        onChange={(tab) => show(tab === 'detail' ? chosenId : undefined)}
        tabs={[
          {
            value: 'list',
            label: text.tabs.list,
            content: <BoardList onAdd={() => setAdding(true)} onOpen={show} onRemoved={forget} />,
          },
          {
            value: 'detail',
            label: text.tabs.detail,
            disabled: !chosenId,
            content: shownId && <BoardDetail key={shownId} id={shownId} onRemoved={forget} />,
          },
        ]}
      />
      {isAdding && <BoardDialog onCreated={show} onClose={() => setAdding(false)} />}
    </>
  );
}
