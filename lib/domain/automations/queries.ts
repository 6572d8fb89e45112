import type * as z from 'zod';
import { AppError } from '@/lib/common/errors';
import { type Paged, paged, pageOf, type Paging } from '@/lib/common/paging';
import { t } from '@/lib/i18n/translate';
import type { Mail } from '@/lib/platform/prisma/client';
import { db, services, type Tx } from '@/lib/platform/runtime';
import { describeAction, describeBreak, describeRecipe, type Names, readNames } from './describe';
import { type AutomationRow, nextStepOf, type RunRow, toRunRow } from './runs';
import type { automation, Run, run, RunFilter } from './schema';

type AutomationView = z.input<typeof automation>;

export async function findAutomation(tx: Tx, id: number): Promise<AutomationRow> {
  const row = await tx.automation.findUnique({ where: { id } });
  if (!row) throw new AppError('not_found', t('automations.errors.notFound'));
  return row as unknown as AutomationRow;
}

async function readViewer(): Promise<(row: AutomationRow) => AutomationView> {
  const [names, counts] = [
    await readNames(db()),
    await db().automationRun.groupBy({ by: ['automationId', 'status'], _count: true }),
  ];
  return (row) => {
    const executions = { running: 0, success: 0, failed: 0, stopped: 0 };
    for (const { automationId, status, _count } of counts) if (automationId === row.id) executions[status] = _count;
    return {
      ...row,
      enabled: row.enabledAt !== null,
      sentence: describeRecipe(row, names),
      problem: describeBreak(row, names),
      executions,
    };
  };
}

export async function readAutomation(id: number): Promise<AutomationView> {
  return (await readViewer())(await findAutomation(db(), id));
}

export async function listAutomations(paging: Paging): Promise<Paged<AutomationView>> {
  const rows = await db().automation.findMany({ orderBy: { id: 'desc' } });
  return pageOf(paging, rows as unknown as AutomationRow[], await readViewer());
}

export function whyNoRetry({
  status,
  actions,
  outcomes,
  automation,
  event,
}: RunRow): 'nothingToRetry' | 'turnOn' | 'otherTrigger' | null {
  if (status === 'running' || actions.every((_, index) => outcomes[index]?.status === 'done')) return 'nothingToRetry';
  if (event.type !== automation.trigger.type) return 'otherTrigger';
  return automation.enabledAt ? null : 'turnOn';
}

type Step = Run['steps'][number];

/** A mail step is as done as its mail. */
function stateOfMail({ status, reason }: Pick<Mail, 'status' | 'reason'>): Pick<Step, 'status' | 'reason'> {
  if (status === 'waiting') return { status, reason: services().smtp ? reason : t('mail.held.noSmtp') };
  return { status: status === 'sent' ? 'done' : status === 'held' ? 'waiting' : status, reason };
}

function stepsOf(row: RunRow, names: Names, mails: Pick<Mail, 'id' | 'status' | 'reason'>[], now: Date): Step[] {
  const isRunning = row.status === 'running';
  return row.actions.map((action, index): Step => {
    const step = { type: action.type, title: describeAction(action, names), reason: null, at: null, mailId: null };
    const outcome = row.outcomes[index];
    if (!outcome) {
      const isRetrying = isRunning && row.attempts > 0 && index === nextStepOf(row);
      return isRetrying
        ? { ...step, status: 'waiting', reason: row.reason, at: row.dueAt.toISOString() }
        : { ...step, status: 'pending' };
    }
    if (action.type === 'wait' && new Date(outcome.at) > now) {
      return isRunning ? { ...step, status: 'waiting', at: outcome.at } : { ...step, status: 'pending' };
    }
    const mail = mails.find(({ id }) => id === outcome.mailId);
    return { ...step, ...outcome, mailId: mail?.id ?? null, ...(mail && stateOfMail(mail)) };
  });
}

export function listRuns(
  { automationId, status, ...paging }: RunFilter,
  now: Date,
): Promise<Paged<z.input<typeof run>>> {
  const [where, include] = [
    { automationId, status },
    { automation: true, lead: { select: { name: true } } },
  ];
  return paged(
    paging,
    async (window) => {
      const stored = await db().automationRun.findMany({ where, include, orderBy: { id: 'desc' }, ...window });
      const rows = stored.map((row) => ({ ...toRunRow(row), leadName: row.lead?.name ?? null }));
      const mailIds = rows.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome?.mailId ?? []));
      const mails = await db().mail.findMany({
        where: { id: { in: mailIds } },
        select: { id: true, status: true, reason: true },
      });
      const names = await readNames(db());
      return rows.map((row) => ({
        ...row,
        automationName: row.automation.name,
        canRetry: !whyNoRetry(row),
        steps: stepsOf(row, names, mails, now),
      }));
    },
    () => db().automationRun.count({ where }),
  );
}
