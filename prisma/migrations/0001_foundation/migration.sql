BEGIN;

CREATE EXTENSION IF NOT EXISTS pg_trgm;


CREATE TYPE "slot_source" AS ENUM ('template', 'manual');

CREATE TYPE "appointment_status" AS ENUM ('pending', 'confirmed', 'cancelled', 'completed');

CREATE TYPE "mail_status" AS ENUM ('waiting', 'sent', 'failed', 'skipped');

CREATE TYPE "mail_audience" AS ENUM ('client', 'owner');

CREATE TYPE "lead_status" AS ENUM ('new', 'contacted', 'qualified', 'converted');

CREATE TYPE "checkout_status" AS ENUM ('open', 'paid', 'cancelled', 'failed');

CREATE TYPE "payment_status" AS ENUM ('paid', 'partially_refunded', 'refunded', 'disputed', 'dispute_lost');

CREATE TYPE "ledger_kind" AS ENUM ('payment', 'refund', 'refund_reversal', 'dispute', 'dispute_reversal');

CREATE TABLE "admins" (
    "id" SERIAL NOT NULL,
    "username" TEXT NOT NULL,
    "password_hash" TEXT NOT NULL,
    "email" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "admins_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "admin_sessions" (
    "id" TEXT NOT NULL,
    "admin_id" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "admin_sessions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "time_slots" (
    "id" SERIAL NOT NULL,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "is_available" BOOLEAN NOT NULL DEFAULT true,
    "source" "slot_source" NOT NULL,

    CONSTRAINT "time_slots_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "appointments" (
    "id" SERIAL NOT NULL,
    "lead_id" INTEGER NOT NULL,
    "time_slot_id" INTEGER,
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,
    "status" "appointment_status" NOT NULL,
    "token" TEXT NOT NULL,
    "client_name" TEXT NOT NULL,
    "client_email" TEXT NOT NULL,
    "client_phone" TEXT NOT NULL,
    "client_phone_e164" TEXT,
    "package_type" TEXT,
    "notes" TEXT,
    "time_zone" TEXT,
    "calendar_uid" TEXT NOT NULL,
    "calendar_sequence" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "appointments_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "settings" (
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "settings_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "rate_limits" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "rate_limits_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "activities" (
    "id" SERIAL NOT NULL,
    "type" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "lead_id" INTEGER,
    "entity_id" INTEGER,
    "data" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "activities_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "mails" (
    "id" SERIAL NOT NULL,
    "audience" "mail_audience" NOT NULL,
    "recipient" TEXT,
    "template" TEXT NOT NULL,
    "data" JSONB NOT NULL,
    "lead_id" INTEGER,
    "appointment_id" INTEGER,
    "capped" BOOLEAN NOT NULL,
    "status" "mail_status" NOT NULL DEFAULT 'waiting',
    "reason" TEXT,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "message_id" TEXT NOT NULL,
    "subject" TEXT,
    "sent_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "mails_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "leads" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "phone" TEXT,
    "phone_e164" TEXT,
    "company" TEXT,
    "service" TEXT,
    "message" TEXT,
    "status" "lead_status" NOT NULL DEFAULT 'new',
    "tags" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "source" TEXT NOT NULL,
    "time_zone" TEXT,
    "awaiting_reply_since" TIMESTAMPTZ(3),
    "marketing_consent_at" TIMESTAMPTZ(3),
    "unsubscribed_at" TIMESTAMPTZ(3),
    "search_text" TEXT NOT NULL DEFAULT '',
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "leads_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "enquiries" (
    "id" SERIAL NOT NULL,
    "lead_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "phone_e164" TEXT,
    "company" TEXT,
    "service" TEXT NOT NULL,
    "message" TEXT,
    "consent_text" TEXT NOT NULL,
    "marketing_consent_text" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "enquiries_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "packages" (
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "features" TEXT[],
    "price_cents" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "packages_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "checkouts" (
    "id" SERIAL NOT NULL,
    "reference" TEXT NOT NULL,
    "lead_id" INTEGER,
    "buyer_key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "phone_e164" TEXT,
    "package_key" TEXT NOT NULL,
    "package_name" TEXT NOT NULL,
    "amount_cents" INTEGER NOT NULL,
    "currency" TEXT NOT NULL,
    "status" "checkout_status" NOT NULL DEFAULT 'open',
    "stripe_intent_id" TEXT,
    "client_secret_hash" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "checkouts_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "payments" (
    "id" SERIAL NOT NULL,
    "checkout_id" INTEGER,
    "lead_id" INTEGER,
    "name" TEXT,
    "email" TEXT,
    "package_key" TEXT,
    "package_name" TEXT,
    "amount_cents" INTEGER NOT NULL,
    "refunded_cents" INTEGER NOT NULL DEFAULT 0,
    "currency" TEXT NOT NULL,
    "method" TEXT NOT NULL,
    "status" "payment_status" NOT NULL,
    "is_test" BOOLEAN NOT NULL,
    "paid_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "payments_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "ledger_entries" (
    "id" SERIAL NOT NULL,
    "payment_id" INTEGER NOT NULL,
    "kind" "ledger_kind" NOT NULL,
    "source_id" TEXT NOT NULL,
    "amount_cents" INTEGER NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_entries_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "admins_username_key" ON "admins"("username");

CREATE INDEX "time_slots_starts_at_idx" ON "time_slots"("starts_at");

CREATE INDEX "appointments_starts_at_id_idx" ON "appointments"("starts_at", "id");

CREATE INDEX "appointments_lead_id_idx" ON "appointments"("lead_id");

CREATE INDEX "appointments_time_slot_id_idx" ON "appointments"("time_slot_id");

CREATE INDEX "activities_lead_id_idx" ON "activities"("lead_id");

CREATE INDEX "activities_created_at_id_idx" ON "activities"("created_at", "id");

CREATE INDEX "mails_status_due_at_idx" ON "mails"("status", "due_at");

CREATE INDEX "mails_sent_at_idx" ON "mails"("sent_at");

CREATE INDEX "mails_lead_id_idx" ON "mails"("lead_id");

CREATE INDEX "mails_appointment_id_idx" ON "mails"("appointment_id");

CREATE UNIQUE INDEX "leads_email_key" ON "leads"("email");

CREATE INDEX "leads_created_at_id_idx" ON "leads"("created_at", "id");

CREATE INDEX "leads_search_text_idx" ON "leads" USING GIN ("search_text" gin_trgm_ops);

CREATE INDEX "enquiries_lead_id_idx" ON "enquiries"("lead_id");

CREATE UNIQUE INDEX "checkouts_reference_key" ON "checkouts"("reference");

CREATE UNIQUE INDEX "checkouts_stripe_intent_id_key" ON "checkouts"("stripe_intent_id");

CREATE UNIQUE INDEX "checkouts_client_secret_hash_key" ON "checkouts"("client_secret_hash");

CREATE INDEX "checkouts_buyer_key_idx" ON "checkouts"("buyer_key");

CREATE INDEX "checkouts_lead_id_idx" ON "checkouts"("lead_id");

CREATE UNIQUE INDEX "payments_checkout_id_key" ON "payments"("checkout_id");

CREATE INDEX "payments_paid_at_id_idx" ON "payments"("paid_at", "id");

CREATE INDEX "payments_lead_id_idx" ON "payments"("lead_id");

CREATE INDEX "ledger_entries_payment_id_idx" ON "ledger_entries"("payment_id");

CREATE INDEX "ledger_entries_occurred_at_idx" ON "ledger_entries"("occurred_at");

CREATE UNIQUE INDEX "ledger_entries_kind_source_id_key" ON "ledger_entries"("kind", "source_id");

ALTER TABLE "admin_sessions" ADD CONSTRAINT "admin_sessions_admin_id_fkey" FOREIGN KEY ("admin_id") REFERENCES "admins"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "appointments" ADD CONSTRAINT "appointments_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "appointments" ADD CONSTRAINT "appointments_time_slot_id_fkey" FOREIGN KEY ("time_slot_id") REFERENCES "time_slots"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "activities" ADD CONSTRAINT "activities_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "mails" ADD CONSTRAINT "mails_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "mails" ADD CONSTRAINT "mails_appointment_id_fkey" FOREIGN KEY ("appointment_id") REFERENCES "appointments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "enquiries" ADD CONSTRAINT "enquiries_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "payments" ADD CONSTRAINT "payments_checkout_id_fkey" FOREIGN KEY ("checkout_id") REFERENCES "checkouts"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "payments" ADD CONSTRAINT "payments_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "ledger_entries" ADD CONSTRAINT "ledger_entries_payment_id_fkey" FOREIGN KEY ("payment_id") REFERENCES "payments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema language cannot say.

ALTER TABLE "time_slots"
    ADD CONSTRAINT "time_slots_ordered" CHECK ("starts_at" < "ends_at"),
    ADD CONSTRAINT "time_slots_no_overlap" EXCLUDE USING gist (tstzrange("starts_at", "ends_at") WITH &&);

ALTER TABLE "appointments"
    ADD CONSTRAINT "appointments_ordered" CHECK ("starts_at" < "ends_at"),
    ADD CONSTRAINT "appointments_no_overlap" EXCLUDE USING gist (tstzrange("starts_at", "ends_at") WITH &&)
        WHERE ("status" <> 'cancelled');

ALTER TABLE "payments"
    ADD CONSTRAINT "payments_refund_within_amount" CHECK ("refunded_cents" BETWEEN 0 AND "amount_cents");

-- Counters are not worth an fsync each.
ALTER TABLE "rate_limits" SET UNLOGGED;

-- Must fold text as lib/common/text.ts does.
CREATE FUNCTION "set_lead_search_text"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."search_text" := lower(regexp_replace(
        normalize(concat_ws(' ', NEW."name", NEW."email", NEW."company", NEW."service",
            regexp_replace(NEW."phone", '\D', '', 'g'), NEW."phone_e164"), NFD),
        '[\u0300-\u036f]', '', 'g'));
    RETURN NEW;
END;
$$;

CREATE TRIGGER "leads_search_text" BEFORE INSERT OR UPDATE ON "leads"
    FOR EACH ROW EXECUTE FUNCTION "set_lead_search_text"();

COMMIT;
