BEGIN;

-- CreateEnum
CREATE TYPE "sale_origin" AS ENUM ('checkout', 'link', 'manual', 'enrolled');

-- CreateEnum
CREATE TYPE "sale_end" AS ENUM ('cancelled', 'refunded', 'reversed');

-- AlterEnum
ALTER TYPE "payment_status" ADD VALUE 'reversed';

-- AlterEnum
ALTER TYPE "ledger_kind" ADD VALUE 'reversal';

-- AlterTable
ALTER TABLE "appointments" ADD COLUMN     "enrollment_id" INTEGER,
ADD COLUMN     "is_forfeited" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "is_undecided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "mails" ADD COLUMN     "enrollment_id" INTEGER,
ADD COLUMN     "payment_id" INTEGER,
ADD COLUMN     "sale_id" INTEGER;

-- AlterTable
ALTER TABLE "packages" ADD COLUMN     "duration_months" INTEGER,
ADD COLUMN     "is_listed" BOOLEAN,
ADD COLUMN     "sessions" INTEGER;

-- AlterTable
ALTER TABLE "checkouts" ADD COLUMN     "is_superseded" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "next_check_at" TIMESTAMPTZ(3),
ADD COLUMN     "sale_id" INTEGER;

-- AlterTable
ALTER TABLE "payments" ADD COLUMN     "needs_review" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "original_amount" TEXT,
ADD COLUMN     "original_currency" TEXT,
ADD COLUMN     "receipt_number" INTEGER,
ADD COLUMN     "reference" TEXT,
ADD COLUMN     "reversal_reason" TEXT,
ADD COLUMN     "reversed_at" TIMESTAMPTZ(3),
ADD COLUMN     "sale_id" INTEGER,
ADD COLUMN     "search_text" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "payment_requests" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "payment_id" INTEGER NOT NULL,
    "amount_cents" INTEGER NOT NULL,
    "is_done" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "payment_requests_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "enrollments" (
    "id" SERIAL NOT NULL,
    "sale_id" INTEGER NOT NULL,
    "lead_id" INTEGER NOT NULL,
    "token" TEXT NOT NULL,
    "opened_by_checkout_id" INTEGER,
    "first_session_token" TEXT,
    "sessions_total" INTEGER NOT NULL,
    "sessions_used_elsewhere" INTEGER NOT NULL DEFAULT 0,
    "sessions_left" INTEGER NOT NULL,
    "start_date" TEXT NOT NULL,
    "end_date" TEXT,
    "paused_on" TEXT,
    "closed_by" "sale_end",
    "keeps_appointments" BOOLEAN NOT NULL DEFAULT false,
    "is_test" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "enrollments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "recaps" (
    "appointment_id" INTEGER NOT NULL,
    "text" TEXT NOT NULL DEFAULT '',
    "closed_at" TIMESTAMPTZ(3),
    "draft_text" TEXT,
    "draft_commitments" TEXT,

    CONSTRAINT "recaps_pkey" PRIMARY KEY ("appointment_id")
);

-- CreateTable
CREATE TABLE "commitments" (
    "id" SERIAL NOT NULL,
    "appointment_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "done_at" TIMESTAMPTZ(3),

    CONSTRAINT "commitments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sales" (
    "id" SERIAL NOT NULL,
    "token" TEXT NOT NULL,
    "lead_id" INTEGER,
    "origin" "sale_origin" NOT NULL,
    "package_key" TEXT NOT NULL,
    "package_name" TEXT NOT NULL,
    "sessions" INTEGER NOT NULL,
    "duration_months" INTEGER,
    "price_cents" INTEGER NOT NULL,
    "paid_cents" INTEGER NOT NULL DEFAULT 0,
    "balance_cents" INTEGER NOT NULL,
    "next_due_date" TEXT,
    "ended_by" "sale_end",
    "sends_reminders" BOOLEAN NOT NULL DEFAULT true,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sales_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "instalments" (
    "sale_id" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "amount_cents" INTEGER NOT NULL,
    "due_date" TEXT,
    "reminded_through" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "instalments_pkey" PRIMARY KEY ("sale_id","number")
);

-- CreateIndex
CREATE INDEX "payment_requests_payment_id_idx" ON "payment_requests"("payment_id");

-- CreateIndex
CREATE UNIQUE INDEX "enrollments_sale_id_key" ON "enrollments"("sale_id");

-- CreateIndex
CREATE UNIQUE INDEX "enrollments_token_key" ON "enrollments"("token");

-- CreateIndex
CREATE UNIQUE INDEX "enrollments_first_session_token_key" ON "enrollments"("first_session_token");

-- CreateIndex
CREATE INDEX "enrollments_lead_id_idx" ON "enrollments"("lead_id");

-- CreateIndex
CREATE INDEX "commitments_appointment_id_idx" ON "commitments"("appointment_id");

-- CreateIndex
CREATE UNIQUE INDEX "sales_token_key" ON "sales"("token");

-- CreateIndex
CREATE INDEX "sales_lead_id_idx" ON "sales"("lead_id");

-- CreateIndex
CREATE INDEX "sales_next_due_date_idx" ON "sales"("next_due_date");

-- CreateIndex
CREATE INDEX "appointments_enrollment_id_idx" ON "appointments"("enrollment_id");

-- CreateIndex
CREATE INDEX "appointments_is_undecided_idx" ON "appointments"("is_undecided");

-- CreateIndex
CREATE INDEX "mails_enrollment_id_idx" ON "mails"("enrollment_id");

-- CreateIndex
CREATE INDEX "checkouts_sale_id_idx" ON "checkouts"("sale_id");

-- CreateIndex
CREATE INDEX "checkouts_next_check_at_idx" ON "checkouts"("next_check_at");

-- CreateIndex
CREATE INDEX "payments_sale_id_idx" ON "payments"("sale_id");

-- CreateIndex
CREATE INDEX "payments_search_text_idx" ON "payments" USING GIN ("search_text" gin_trgm_ops);

-- CreateIndex
CREATE UNIQUE INDEX "payments_is_test_receipt_number_key" ON "payments"("is_test", "receipt_number");

-- AddForeignKey
ALTER TABLE "appointments" ADD CONSTRAINT "appointments_enrollment_id_fkey" FOREIGN KEY ("enrollment_id") REFERENCES "enrollments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mails" ADD CONSTRAINT "mails_payment_id_fkey" FOREIGN KEY ("payment_id") REFERENCES "payments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mails" ADD CONSTRAINT "mails_sale_id_fkey" FOREIGN KEY ("sale_id") REFERENCES "sales"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "mails" ADD CONSTRAINT "mails_enrollment_id_fkey" FOREIGN KEY ("enrollment_id") REFERENCES "enrollments"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_sale_id_fkey" FOREIGN KEY ("sale_id") REFERENCES "sales"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "payments" ADD CONSTRAINT "payments_sale_id_fkey" FOREIGN KEY ("sale_id") REFERENCES "sales"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "payment_requests" ADD CONSTRAINT "payment_requests_payment_id_fkey" FOREIGN KEY ("payment_id") REFERENCES "payments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "enrollments" ADD CONSTRAINT "enrollments_sale_id_fkey" FOREIGN KEY ("sale_id") REFERENCES "sales"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "enrollments" ADD CONSTRAINT "enrollments_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "recaps" ADD CONSTRAINT "recaps_appointment_id_fkey" FOREIGN KEY ("appointment_id") REFERENCES "appointments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "commitments" ADD CONSTRAINT "commitments_appointment_id_fkey" FOREIGN KEY ("appointment_id") REFERENCES "appointments"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sales" ADD CONSTRAINT "sales_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "instalments" ADD CONSTRAINT "instalments_sale_id_fkey" FOREIGN KEY ("sale_id") REFERENCES "sales"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "enrollments"
    ADD CONSTRAINT "enrollments_not_overspent" CHECK ("sessions_left" BETWEEN 0 AND "sessions_total");

CREATE FUNCTION "set_payment_search_text"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."search_text" := fold(concat_ws(' ', NEW."name", NEW."email", NEW."reference",
        CASE WHEN NEW."is_test" THEN 'prueba-' ELSE 'r-' END
            || lpad(NEW."receipt_number"::text, greatest(5, length(NEW."receipt_number"::text)), '0')));
    RETURN NEW;
END;
$$;

CREATE TRIGGER "payments_search_text" BEFORE INSERT OR UPDATE ON "payments"
    FOR EACH ROW EXECUTE FUNCTION "set_payment_search_text"();

UPDATE "packages" SET "is_listed" = true,
    "sessions" = CASE "key" WHEN 'escala' THEN 12 ELSE 6 END,
    "duration_months" = CASE "key" WHEN 'escala' THEN 6 ELSE 3 END;

-- Each payment already made gets its sale, under the same id, its receipt number and its programme.
CREATE FUNCTION pg_temp."token"() RETURNS text LANGUAGE sql
    AS $$ SELECT left(encode(sha256((gen_random_uuid()::text || gen_random_uuid())::bytea), 'hex'), 48) $$;

INSERT INTO "sales" ("id", "token", "lead_id", "origin", "package_key", "package_name", "sessions", "duration_months",
    "price_cents", "paid_cents", "balance_cents", "ended_by", "created_at")
SELECT "id", pg_temp."token"(), "lead_id", 'checkout', "package_key", "package_name", "sessions", "duration_months",
    "amount_cents", CASE WHEN "status" IN ('refunded', 'dispute_lost') THEN 0 ELSE "amount_cents" END, 0,
    CASE WHEN "status" IN ('refunded', 'dispute_lost') THEN 'refunded'::"sale_end" END, "paid_at"
FROM "payments" JOIN "packages" ON "packages"."key" = "package_key";

SELECT setval('sales_id_seq', max("id")) FROM "sales";

INSERT INTO "instalments" ("sale_id", "number", "amount_cents", "reminded_through")
SELECT "id", 1, "price_cents", "created_at" FROM "sales";

UPDATE "payments" SET "sale_id" = "payments"."id", "receipt_number" = "numbered"."number"
FROM (SELECT "id", row_number() OVER (PARTITION BY "is_test" ORDER BY "paid_at", "id") AS "number" FROM "payments") AS "numbered"
WHERE "numbered"."id" = "payments"."id";

INSERT INTO "enrollments" ("sale_id", "lead_id", "token", "sessions_total", "sessions_left", "start_date", "end_date",
    "closed_by", "is_test", "created_at")
SELECT "sales"."id", "sales"."lead_id", pg_temp."token"(), "sessions", "sessions", to_char("day", 'YYYY-MM-DD'),
    to_char("day" + "duration_months" * interval '1 month', 'YYYY-MM-DD'), "ended_by", "is_test", "created_at"
FROM "sales" JOIN "payments" ON "payments"."id" = "sales"."id",
    LATERAL (SELECT "paid_at" AT TIME ZONE 'America/New_York' AS "day") AS "local"
WHERE "sales"."lead_id" IS NOT NULL;

UPDATE "checkouts" SET "next_check_at" = "created_at" WHERE "stripe_intent_id" IS NOT NULL AND "status" IN ('open', 'paid');

ALTER TABLE "packages" ALTER COLUMN "is_listed" SET NOT NULL, ALTER COLUMN "sessions" SET NOT NULL;
ALTER TABLE "payments" ALTER COLUMN "sale_id" SET NOT NULL, ALTER COLUMN "receipt_number" SET NOT NULL;

COMMIT;
