import type { ReactElement } from 'react';
import { LinkRequest } from '@/components/programme/link-request';

export default function RevokedLink(): ReactElement {
  return <LinkRequest wasRefused />;
}
