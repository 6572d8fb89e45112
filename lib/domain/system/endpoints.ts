import * as z from 'zod';
import { endpoint } from '@/lib/common/endpoint';

export const getPing = endpoint({
  method: 'GET',
  path: '/api/ping',
  access: 'public',
  summary: 'Answer without touching anything.',
});

export const getHealth = endpoint({
  method: 'GET',
  path: '/api/health',
  access: 'public',
  summary: '200 while the database answers, 503 otherwise.',
});

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/api/openapi.json',
  access: 'public',
  summary: 'This document.',
  produces: 'application/json',
});

export const getNotices = endpoint({
  method: 'GET',
  path: '/api/admin/notices',
  access: 'admin',
  summary: 'List the services that are not set up or are failing, in Spanish.',
  data: z.array(z.object({ id: z.string(), title: z.string(), text: z.string() })),
});
