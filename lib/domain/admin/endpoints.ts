import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';
import { loginInput } from './schema';

export const postLogin = endpoint({
  method: 'POST',
  path: '/api/admin/login',
  access: 'public',
  summary: 'Log in and receive the session cookie. Failed attempts are throttled.',
  body: loginInput,
  data: z.object({ id: z.int(), username: z.string() }),
});

export const postLogout = endpoint({
  method: 'POST',
  path: '/api/admin/logout',
  access: 'admin',
  summary: 'End this login.',
});
