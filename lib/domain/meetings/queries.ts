import type { Meeting } from '@/lib/platform/prisma/client';
import { db, runtime } from '@/lib/platform/runtime';
import { isRoomCode } from './rules';

export function roomUrl(code: string): string {
  return `${runtime().settings.meetingHost}/${code}`;
}

export async function findMeeting(code: string): Promise<Meeting | null> {
  return isRoomCode(code) ? db().meeting.findUnique({ where: { roomCode: code.toLowerCase() } }) : null;
}
