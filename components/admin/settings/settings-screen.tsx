'use client';

import { useMessages } from 'next-intl';
import type { ReactElement } from 'react';
import { useApi } from '@/lib/client/queries';
import { Loaded } from '../loaded';
import { PageHeader } from '../page-header';
import { Section } from '../section';
import { Backups } from './backups';
import { BusinessForm } from './business-form';
import { Checklist } from './checklist';
import { ServiceRow } from './service-row';

export function SettingsScreen(): ReactElement {
  const { settings: text, backups } = useMessages();
  const services = useApi('GET /api/settings/services', {});
  return (
    <>
      <PageHeader title={text.title} text={text.text} />
      <div>
        <Section title={text.business.title} text={text.business.text}>
          <Loaded query={useApi('GET /api/settings', {})} failed={text.failed}>
            {(saved) => <BusinessForm saved={saved} />}
          </Loaded>
        </Section>
        <Section title={text.connections} text={text.connectionsText}>
          <Loaded query={services} failed={text.failed}>
            {(states) => (
              <ul className="divide-y">
                {states.map((state) => (
                  <ServiceRow key={state.id} {...state} webhookUrl={services.data?.webhookUrl ?? ''} />
                ))}
              </ul>
            )}
          </Loaded>
        </Section>
        <Section id="copias" title={backups.title} text={backups.text}>
          <Backups />
        </Section>
        <Section title={text.checklist.title} text={text.checklist.text}>
          <Checklist />
        </Section>
      </div>
    </>
  );
}
