import type { ReactElement } from 'react';
import { Contact } from '@/components/site/contact';
import { Hero } from '@/components/site/hero';
import { Programmes } from '@/components/site/programmes';
import { getSiteIdentity } from '@/lib/domain/site/queries';

export default async function LandingPage(): Promise<ReactElement> {
  const { contactEmail } = await getSiteIdentity();
  return (
    <>
      <Hero />
      <Programmes />
      <Contact email={contactEmail} />
    </>
  );
}
