'use client';

import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { AppointmentBadge } from '@/components/booking/status-badge';
import { Alert } from '@/components/ui/alert';
import { useBusinessZone } from '@/lib/client/business-zone';
import { useApi } from '@/lib/client/queries';
import { formatMoment, formatShortDate, formatTime } from '@/lib/common/format';
import { LeadBadge, LeadLink } from '../leads/lead-parts';
import { PageHeader } from '../page-header';
import { OpenQuestions } from '../programmes/open-questions';
import { Panel } from './panel';

const POLL = { refetchInterval: 30_000 };

export function DashboardScreen(): ReactElement {
  const text = useMessages().admin.dashboard;
  const zone = useBusinessZone();
  const notices = useApi('GET /api/admin/notices', {}, POLL);
  const upcoming = useApi('GET /api/appointments', { query: { upcoming: 'true', pageSize: 5 } }, POLL);
  const leads = useApi('GET /api/leads', { query: { pageSize: 5 } }, POLL);
  const activity = useApi('GET /api/activity-log', { query: { pageSize: 10 } }, POLL);

  return (
    <>
      <PageHeader title={text.title} text={text.text} />
      <div className="mb-5 space-y-2 empty:hidden">
        {notices.data?.data.map(({ id, title, text }) => (
          <Alert key={id} role="status">
            <b className="font-semibold">{title}.</b> {text}
          </Alert>
        ))}
      </div>
      <OpenQuestions />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <Panel
            title={text.upcoming}
            empty={text.noUpcoming}
            href="/admin/citas"
            query={upcoming}
            row={({ leadId, clientName, startsAt, status }) => ({
              title: <LeadLink id={leadId}>{clientName}</LeadLink>,
              subtitle: formatMoment(startsAt, zone),
              aside: <AppointmentBadge status={status} />,
            })}
          />
          <Panel
            title={text.leads}
            empty={text.noLeads}
            href="/admin/leads"
            query={leads}
            row={(lead) => ({
              title: <LeadLink id={lead.id}>{lead.name}</LeadLink>,
              subtitle: lead.email,
              aside: <LeadBadge {...lead} />,
            })}
          />
        </div>
        <Panel
          title={text.activity}
          empty={text.noActivity}
          query={activity}
          row={({ action, entityName, leadId, details, user, timestamp }) => ({
            title: (
              <>
                {action}
                {entityName && (
                  <>
                    {' '}
                    · <LeadLink id={leadId}>{entityName}</LeadLink>
                  </>
                )}
              </>
            ),
            subtitle: details || user,
            aside: (
              <>
                {formatShortDate(timestamp, zone)}
                <br />
                {formatTime(timestamp, zone)}
              </>
            ),
          })}
        />
      </div>
    </>
  );
}
