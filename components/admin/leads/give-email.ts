import { api } from '@/lib/client/api';

/** A lead known only by phone gains the e-mail, or saving something under that e-mail would make a second one. */
export async function giveEmailIfMissing(
  lead: { id: number; email: string | null } | undefined,
  email: string,
): Promise<void> {
  if (lead && !lead.email) await api('PATCH /api/leads/{id}', { params: { id: lead.id }, body: { email } });
}
