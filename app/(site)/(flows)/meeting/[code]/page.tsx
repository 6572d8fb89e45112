import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { MeetingTime } from '@/components/meetings/meeting-time';
import { StatusCard } from '@/components/site/status-card';
import { ButtonLink } from '@/components/ui/button';
import { Detail } from '@/components/ui/details';
import { after, MINUTE } from '@/lib/common/time';
import { findMeeting, roomUrl } from '@/lib/domain/meetings/queries';
import { PRIVATE_PAGE } from '@/lib/http/pages';
import { messages } from '@/lib/i18n/messages';

const { invitation: text, join, code: codeLabel } = messages.meetings;

export const metadata: Metadata = { ...PRIVATE_PAGE, title: text.metaTitle };

export default async function MeetingPage({ params }: { params: Promise<{ code: string }> }): Promise<ReactElement> {
  const meeting = await findMeeting((await params).code);
  if (meeting?.status !== 'active') {
    const cause = meeting ? 'ended' : 'unknown';
    return (
      <StatusCard tone={meeting ? 'cancelled' : 'problem'} title={text[`${cause}Title`]} text={text[cause]}>
        <ButtonLink href="/reservas">{text.book}</ButtonLink>
        <ButtonLink href="/" variant="outline">
          {messages.common.backHome}
        </ButtonLink>
      </StatusCard>
    );
  }
  const { title, description, scheduledDate: start, durationMinutes, roomCode } = meeting;
  const details = (
    <dl className="border-b text-[15px]">
      {start && (
        <Detail label={text.when}>
          <MeetingTime startsAt={start.toISOString()} endsAt={after(start, durationMinutes * MINUTE).toISOString()} />
        </Detail>
      )}
      <Detail label={codeLabel}>{roomCode}</Detail>
    </dl>
  );
  return (
    <StatusCard tone="meeting" title={title} text={description} details={details}>
      <ButtonLink href={roomUrl(roomCode)}>{join}</ButtonLink>
      <p className="w-full text-center text-sm text-muted">{text.waitForHost}</p>
    </StatusCard>
  );
}
