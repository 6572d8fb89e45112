import { ApiError } from '@/lib/client/api';
import type { Outcome } from '../use-attempt';

/** A refresh that could not read the calendar is still a 200, with the cause in the feed. */
export function asFeedOutcome(reply: Outcome & { data: { lastError: string | null } }): Outcome {
  if (reply.data.lastError) throw new ApiError('unavailable', reply.data.lastError);
  return reply;
}
