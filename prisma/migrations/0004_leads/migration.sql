BEGIN;

-- AlterTable
ALTER TABLE "appointments" ADD COLUMN     "consent_text" TEXT;

-- AlterTable
ALTER TABLE "leads" ADD COLUMN     "landing_page" TEXT,
ADD COLUMN     "marketing_consent_text" TEXT,
ADD COLUMN     "next_action" TEXT,
ADD COLUMN     "next_action_date" TEXT,
ADD COLUMN     "other_emails" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "phone_digits" TEXT,
ADD COLUMN     "referrer" TEXT,
ADD COLUMN     "sort_name" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "utm_campaign" TEXT,
ADD COLUMN     "utm_content" TEXT,
ADD COLUMN     "utm_medium" TEXT,
ADD COLUMN     "utm_source" TEXT,
ADD COLUMN     "utm_term" TEXT;

-- AlterTable
ALTER TABLE "checkouts" ADD COLUMN     "consent_text" TEXT;

-- CreateTable
CREATE TABLE "lead_notes" (
    "id" SERIAL NOT NULL,
    "lead_id" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "lead_notes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "lead_notes_lead_id_idx" ON "lead_notes"("lead_id");

-- CreateIndex
CREATE INDEX "leads_status_created_at_id_idx" ON "leads"("status", "created_at", "id");

-- CreateIndex
CREATE INDEX "leads_sort_name_id_idx" ON "leads"("sort_name", "id");

-- CreateIndex
CREATE INDEX "leads_company_id_idx" ON "leads"("company", "id");

-- CreateIndex
CREATE INDEX "leads_next_action_date_id_idx" ON "leads"("next_action_date", "id");

-- CreateIndex
CREATE INDEX "leads_phone_e164_idx" ON "leads"("phone_e164");

-- CreateIndex
CREATE INDEX "leads_phone_digits_idx" ON "leads"("phone_digits");

-- CreateIndex
CREATE INDEX "leads_tags_idx" ON "leads" USING GIN ("tags") WITH (fastupdate = off);

-- CreateIndex
CREATE INDEX "leads_other_emails_idx" ON "leads" USING GIN ("other_emails") WITH (fastupdate = off);

-- AddForeignKey
ALTER TABLE "lead_notes" ADD CONSTRAINT "lead_notes_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE OR REPLACE FUNCTION "set_lead_search_text"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."sort_name" := fold(NEW."name");
    NEW."phone_digits" := nullif(regexp_replace(NEW."phone", '\D', '', 'g'), '');
    -- A service is found by its stored name and by the one that the screens show.
    NEW."search_text" := NEW."sort_name" || ' ' || fold(concat_ws(' ', NEW."email",
        nullif(array_to_string(NEW."other_emails", ' '), ''), NEW."company", NEW."service",
        CASE NEW."service" WHEN 'scale' THEN 'scaling' WHEN 'consulting' THEN 'consultoria' WHEN 'other' THEN 'otro' END,
        NEW."phone_digits", NEW."phone_e164"));
    RETURN NEW;
END;
$$;

UPDATE "leads" SET "marketing_consent_text" = (
    SELECT "marketing_consent_text" FROM "enquiries"
    WHERE "lead_id" = "leads"."id" AND "marketing_consent_text" IS NOT NULL ORDER BY "id" LIMIT 1);

COMMIT;
