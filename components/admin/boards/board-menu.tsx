import { Pencil, Trash2 } from 'lucide-react';
import { useMessages, useTranslations } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { type Action, ActionMenu } from '@/components/ui/action-menu';
import { useApiChange } from '@/lib/client/queries';
import type { Board } from '@/lib/domain/boards/schema';
import { ConfirmDialog } from '../change-dialog';
import type { Outcome } from '../use-attempt';
import { BoardDialog } from './board-dialog';

type Props = { board: Board; onRemoved: (id: number) => void; more?: Action[] };

export function BoardMenu({ board, onRemoved, more = [] }: Props): ReactElement {
  const t = useTranslations('admin.list');
  const { form, remove: text } = useMessages().boards;
  const remove = useApiChange('DELETE /api/boards/{id}');
  const [open, setOpen] = useState<'edit' | 'remove'>();
  const close = (): void => setOpen(undefined);
  async function confirm(): Promise<Outcome> {
    const reply = await remove.mutateAsync({ params: { id: board.id } });
    onRemoved(board.id);
    return reply;
  }
  return (
    <>
      <ActionMenu
        label={t('actionsOf', { name: board.name })}
        actions={[
          { label: form.edit, Icon: Pencil, run: () => setOpen('edit') },
          ...more,
          { label: text.action, Icon: Trash2, run: () => setOpen('remove'), isDangerous: true },
        ]}
      />
      {open === 'edit' && <BoardDialog board={board} onClose={close} />}
      {open === 'remove' && <ConfirmDialog text={text} subject={board.name} save={confirm} onClose={close} />}
    </>
  );
}
