import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { runtime } from './runtime';

/** 192 random bits, in hexadecimal so that no mail program trims a trailing dash from a link. */
export function randomToken(): string {
  return randomBytes(24).toString('hex');
}

/** Four groups of five, without the characters that look alike: about 99 bits. */
export function randomPassword(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const group = (): string => Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export function digest(value: string): string {
  return createHash('sha256').update(value).digest('hex');
}

/** For values that can be guessed, such as an address: without the secret the hash tells nothing. */
export function keyedDigest(value: string): string {
  return createHmac('sha256', runtime().secret).update(value).digest('hex');
}

export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));
}
