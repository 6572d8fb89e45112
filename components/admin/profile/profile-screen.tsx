'use client';

import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { useHydrated } from '@/lib/client/browser';
import { useApi } from '@/lib/client/queries';
import { Loaded } from '../loaded';
import { PageHeader } from '../page-header';
import { GeneralTab } from './general-tab';
import { NotificationsTab } from './notifications-tab';
import { PasswordForm } from './password-form';
import { TwoStep } from './two-step';

export function ProfileScreen(): ReactElement {
  const text = useMessages().profile;
  const [part, setPart] = useAddressChoice('parte', ['general', 'contrasena', 'notificaciones']);
  const query = useApi('GET /api/user/profile', {});
  // The top bar reads the profile too, and may have it before this screen hydrates.
  const general = useHydrated() && (
    <Loaded query={query} failed={text.failed}>
      {(profile) => <GeneralTab profile={profile} />}
    </Loaded>
  );
  const [changes, setChanges] = useState(0);
  const security = (
    <>
      <PasswordForm key={changes} onSaved={() => setChanges(changes + 1)} />
      <TwoStep />
    </>
  );
  return (
    <>
      <PageHeader title={text.title} text={text.text} />
      <Tabs
        keepVisited
        label={text.title}
        value={part}
        onChange={setPart}
        tabs={[
          { value: 'general', label: text.tabs.general, content: general },
          { value: 'contrasena', label: text.tabs.password, content: security },
          { value: 'notificaciones', label: text.tabs.notifications, content: <NotificationsTab /> },
        ]}
      />
    </>
  );
}
