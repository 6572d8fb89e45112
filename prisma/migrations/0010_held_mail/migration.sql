BEGIN;

ALTER TYPE "mail_status" ADD VALUE 'held';

COMMIT;
