import * as activity from './activity/endpoints';
import * as admin from './admin/endpoints';
import * as appointments from './appointments/endpoints';
import * as automations from './automations/endpoints';
import * as availability from './availability/endpoints';
import * as backups from './backups/endpoints';
import * as boards from './boards/endpoints';
import * as bookingRules from './booking-rules/endpoints';
import * as calendars from './calendars/endpoints';
import * as forms from './forms/endpoints';
import * as images from './images/endpoints';
import * as leadImport from './lead-import/endpoints';
import * as leads from './leads/endpoints';
import * as ledger from './ledger/endpoints';
import * as mail from './mail/endpoints';
import * as meetings from './meetings/endpoints';
import * as packages from './packages/endpoints';
import * as payments from './payments/endpoints';
import * as profile from './profile/endpoints';
import * as programmes from './programmes/endpoints';
import * as sales from './sales/endpoints';
import * as sessions from './sessions/endpoints';
import * as settings from './settings/endpoints';
import * as site from './site/endpoints';
import * as stats from './stats/endpoints';
import * as system from './system/endpoints';
import * as today from './today/endpoints';
import * as traffic from './traffic/endpoints';

/** Every declaration. The OpenAPI document and the types of the browser's client come from here. */
export const endpoints = {
  ...activity,
  ...admin,
  ...appointments,
  ...automations,
  ...availability,
  ...backups,
  ...boards,
  ...bookingRules,
  ...calendars,
  ...forms,
  ...images,
  ...leadImport,
  ...leads,
  ...ledger,
  ...mail,
  ...meetings,
  ...packages,
  ...payments,
  ...profile,
  ...programmes,
  ...sales,
  ...sessions,
  ...settings,
  ...site,
  ...stats,
  ...system,
  ...today,
  ...traffic,
};
