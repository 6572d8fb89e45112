BEGIN;

CREATE TABLE "forms" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "status" TEXT NOT NULL,
    "submit_label" TEXT NOT NULL,
    "confirmation" TEXT NOT NULL,
    "next" TEXT NOT NULL,
    "next_package_key" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "forms_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "form_versions" (
    "id" SERIAL NOT NULL,
    "form_id" INTEGER NOT NULL,
    "fields" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "form_versions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "form_responses" (
    "id" SERIAL NOT NULL,
    "form_id" INTEGER NOT NULL,
    "version_id" INTEGER NOT NULL,
    "lead_id" INTEGER,
    "answers" JSONB NOT NULL,
    "consent_text" TEXT,
    "marketing_consent_text" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "form_responses_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "forms_slug_key" ON "forms"("slug");

CREATE INDEX "form_versions_form_id_idx" ON "form_versions"("form_id");

CREATE INDEX "form_responses_form_id_id_idx" ON "form_responses"("form_id", "id");

CREATE INDEX "form_responses_version_id_idx" ON "form_responses"("version_id");

CREATE INDEX "form_responses_lead_id_idx" ON "form_responses"("lead_id");

ALTER TABLE "form_versions" ADD CONSTRAINT "form_versions_form_id_fkey" FOREIGN KEY ("form_id") REFERENCES "forms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_form_id_fkey" FOREIGN KEY ("form_id") REFERENCES "forms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_version_id_fkey" FOREIGN KEY ("version_id") REFERENCES "form_versions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "form_responses" ADD CONSTRAINT "form_responses_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

COMMIT;
