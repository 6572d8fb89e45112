'use client';

import { Plus } from 'lucide-react';
import { useMessages } from 'next-intl';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Tabs } from '@/components/ui/tabs';
import { useAddressChoice } from '@/lib/client/address-state';
import { PageHeader } from '../page-header';
import { EnrolDialog } from './enrol-dialog';
import { EnrollmentsTab } from './enrollments-tab';
import { OpenQuestions } from './open-questions';
import { PackagesTab } from './packages-tab';

export function ClientsScreen(): ReactElement {
  const text = useMessages().programmes;
  const [part, setPart] = useAddressChoice('parte', ['programas', 'paquetes']);
  const [enrolling, setEnrolling] = useState(false);
  return (
    <>
      <PageHeader title={text.title} text={text.text}>
        <Button onClick={() => setEnrolling(true)}>
          <Plus />
          {text.enrol.action}
        </Button>
      </PageHeader>
      <OpenQuestions />
      <Tabs
        label={text.title}
        value={part}
        onChange={setPart}
        tabs={[
          { value: 'programas', label: text.tabs.programmes, content: <EnrollmentsTab /> },
          { value: 'paquetes', label: text.tabs.packages, content: <PackagesTab /> },
        ]}
      />
      {enrolling && <EnrolDialog onClose={() => setEnrolling(false)} />}
    </>
  );
}
