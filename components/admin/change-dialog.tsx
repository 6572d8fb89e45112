import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactElement, type SyntheticEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { SubmitButton } from '@/components/ui/submit-button';
import { toast } from '@/components/ui/toast';
import { explain } from '@/lib/client/api';

type Props = ComponentProps<typeof Dialog> & {
  action: string;
  failedText: string;
  /** Makes the change and returns the reply, or nothing if the form is not valid yet. */
  save: () => Promise<{ message?: string } | undefined>;
};

/** A form in a dialog: it closes with the server's message on success, and stays as typed on failure. */
export function ChangeDialog({ action, failedText, save, children, ...dialog }: Props): ReactElement {
  const t = useTranslations();
  const [saving, setSaving] = useState(false);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setSaving(true);
    try {
      const reply = await save();
      if (reply?.message) toast.success(reply.message);
      if (reply) dialog.onClose();
    } catch (error) {
      toast.error(t('common.error'), explain(error, failedText));
    }
    setSaving(false);
  }

  return (
    <Dialog {...dialog}>
      <form noValidate onSubmit={submit}>
        {children}
        <DialogFooter>
          <Button variant="outline" onClick={dialog.onClose}>
            {t('common.cancel')}
          </Button>
          <SubmitButton busy={saving} busyLabel={t('admin.list.saving')}>
            {action}
          </SubmitButton>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
