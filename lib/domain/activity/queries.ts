import { type Paged, paged, type Paging } from '@/lib/common/paging';
import { getBusinessZone } from '@/lib/domain/settings/queries';
import { db } from '@/lib/platform/runtime';
import { type ActivityEntry, describeActivity } from './describe';

export async function listActivity(paging: Paging): Promise<Paged<ActivityEntry>> {
  const zone = await getBusinessZone();
  return paged(
    paging,
    async (window) => {
      const rows = await db().activity.findMany({ orderBy: [{ createdAt: 'desc' }, { id: 'desc' }], ...window });
      return rows.map((row) => describeActivity(row, zone));
    },
    () => db().activity.count(),
  );
}
