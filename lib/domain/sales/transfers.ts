import * as z from 'zod';
import type { Context } from '@/lib/common/context';
import { readSetting, writeSetting } from '@/lib/domain/settings/store';
import { record } from '@/lib/events/record';
import { db } from '@/lib/platform/runtime';

const stored = { key: 'payments', schema: z.object({ transferInstructions: z.string().default('') }) };

export async function getTransferInstructions(): Promise<string> {
  return (await readSetting(db(), stored)).transferInstructions;
}

export function saveTransferInstructions(transferInstructions: string, context: Context): Promise<void> {
  return db().$transaction(async (tx) => {
    await writeSetting(tx, stored, { transferInstructions });
    await record(tx, { type: 'sale.instructions_saved', data: {} }, context);
  });
}
