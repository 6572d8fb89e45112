import admin from './es/admin.json';
import booking from './es/booking.json';
import checkout from './es/checkout.json';
import cli from './es/cli.json';
import common from './es/common.json';
import errors from './es/errors.json';
import legal from './es/legal.json';
import mail from './es/mail.json';
import meetings from './es/meetings.json';
import site from './es/site.json';

export const LOCALE = 'es';

export const messages = { admin, booking, checkout, cli, common, errors, legal, mail, meetings, site };

export type Messages = typeof messages;

declare module 'next-intl' {
  interface AppConfig {
    Locale: typeof LOCALE;
    Messages: Messages;
  }
}
