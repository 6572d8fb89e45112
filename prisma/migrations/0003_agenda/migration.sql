BEGIN;

-- AlterTable
ALTER TABLE "appointments" ADD COLUMN     "no_show" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "private_notes" TEXT,
ADD COLUMN     "reminded_through" TIMESTAMPTZ(3) NOT NULL DEFAULT now(),
ADD COLUMN     "room_code" TEXT NOT NULL DEFAULT replace(gen_random_uuid()::text, '-', ''),
ADD COLUMN     "search_text" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "mails" ADD COLUMN     "content" JSONB,
ADD COLUMN     "participant_id" INTEGER,
ADD COLUMN     "resent_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "meetings" ADD COLUMN     "calendar_sequence" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "calendar_uid" TEXT NOT NULL DEFAULT gen_random_uuid()::text;

-- CreateTable
CREATE TABLE "slot_removals" (
    "id" SERIAL NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "slot_removals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "blocked_periods" (
    "id" SERIAL NOT NULL,
    "start_date" TEXT NOT NULL,
    "end_date" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "blocked_periods_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "calendar_feeds" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "sealed_url" TEXT NOT NULL,
    "url_digest" TEXT NOT NULL,
    "busy_digest" TEXT NOT NULL DEFAULT '',
    "busy_count" INTEGER NOT NULL DEFAULT 0,
    "unreadable_count" INTEGER NOT NULL DEFAULT 0,
    "last_attempt_at" TIMESTAMPTZ(3) NOT NULL,
    "last_success_at" TIMESTAMPTZ(3) NOT NULL,
    "last_error" TEXT,

    CONSTRAINT "calendar_feeds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "busy_times" (
    "feed_id" INTEGER NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "busy_times_pkey" PRIMARY KEY ("feed_id","starts_at")
);

-- CreateTable
CREATE TABLE "meeting_participants" (
    "id" SERIAL NOT NULL,
    "meeting_id" INTEGER NOT NULL,
    "lead_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "joined" BOOLEAN NOT NULL DEFAULT false,
    "token" TEXT NOT NULL,
    "invited_at" TIMESTAMPTZ(3),

    CONSTRAINT "meeting_participants_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "blocked_periods_start_date_end_date_key" ON "blocked_periods"("start_date", "end_date");

-- CreateIndex
CREATE UNIQUE INDEX "calendar_feeds_url_digest_key" ON "calendar_feeds"("url_digest");

-- CreateIndex
CREATE INDEX "busy_times_starts_at_idx" ON "busy_times"("starts_at");

-- CreateIndex
CREATE UNIQUE INDEX "meeting_participants_token_key" ON "meeting_participants"("token");

-- CreateIndex
CREATE INDEX "meeting_participants_lead_id_idx" ON "meeting_participants"("lead_id");

-- CreateIndex
CREATE UNIQUE INDEX "meeting_participants_meeting_id_email_key" ON "meeting_participants"("meeting_id", "email");

-- CreateIndex
CREATE INDEX "appointments_search_text_idx" ON "appointments" USING GIN ("search_text" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "mails_participant_id_idx" ON "mails"("participant_id");

-- CreateIndex
CREATE INDEX "meetings_scheduled_date_idx" ON "meetings"("scheduled_date");

-- AddForeignKey
ALTER TABLE "busy_times" ADD CONSTRAINT "busy_times_feed_id_fkey" FOREIGN KEY ("feed_id") REFERENCES "calendar_feeds"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mails" ADD CONSTRAINT "mails_participant_id_fkey" FOREIGN KEY ("participant_id") REFERENCES "meeting_participants"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "meeting_participants" ADD CONSTRAINT "meeting_participants_meeting_id_fkey" FOREIGN KEY ("meeting_id") REFERENCES "meetings"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "meeting_participants" ADD CONSTRAINT "meeting_participants_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The defaults above are only for the rows that exist.
ALTER TABLE "appointments" ALTER COLUMN "reminded_through" DROP DEFAULT, ALTER COLUMN "room_code" DROP DEFAULT;
ALTER TABLE "meetings" ALTER COLUMN "calendar_uid" DROP DEFAULT;

ALTER TABLE "appointments"
    ADD CONSTRAINT "appointments_no_show_completed" CHECK (NOT "no_show" OR "status" = 'completed');

CREATE FUNCTION "fold"(text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN lower(regexp_replace(normalize($1, NFD), '[\u0300-\u036f]', '', 'g'));

CREATE FUNCTION "set_appointment_search_text"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."search_text" := fold(concat_ws(' ', NEW."client_name", NEW."client_email",
        coalesce(NEW."package_type", 'Consulta general'),
        regexp_replace(NEW."client_phone", '\D', '', 'g'), NEW."client_phone_e164"));
    RETURN NEW;
END;
$$;

CREATE TRIGGER "appointments_search_text" BEFORE INSERT OR UPDATE ON "appointments"
    FOR EACH ROW EXECUTE FUNCTION "set_appointment_search_text"();

UPDATE "appointments" SET "search_text" = '';

UPDATE "mails" SET "data" = "data" || jsonb_build_object('uid', "calendar_uid")
    FROM "appointments" WHERE "appointments"."id" = "appointment_id";

DELETE FROM "settings" WHERE "key" = 'availability';

COMMIT;
