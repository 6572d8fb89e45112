import type { SiteIdentity } from '@/lib/domain/site/queries';

/** What a mail says. The layout turns it into HTML and plain text. */
export type MailContent = {
  subject: string;
  heading: string;
  paragraphs: string[];
  facts: { label: string; lines: string[] }[];
  button: { label: string; url: string };
  footnote?: string;
  invitation?: { method: 'REQUEST' | 'CANCEL'; content: string };
};

export type Sender = { site: SiteIdentity; zone: string };
