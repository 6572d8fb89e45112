import type * as z from 'zod';
import type { Prisma } from '@/lib/platform/prisma/client';
import type { Tx } from '@/lib/platform/runtime';

/** A stored document. Its schema gives every field a default, so one saved by an earlier version still reads. */
export type SettingDocument<Value> = { key: string; schema: z.ZodType<Value> };

export async function readSetting<Value>(tx: Tx, { key, schema }: SettingDocument<Value>): Promise<Value> {
  const row = await tx.setting.findUnique({ where: { key } });
  return schema.parse(row?.value ?? {});
}

export async function writeSetting<Value extends Prisma.InputJsonObject>(
  tx: Tx,
  { key }: SettingDocument<Value>,
  value: Value,
): Promise<void> {
  await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}
