BEGIN;

CREATE TYPE "run_status" AS ENUM ('running', 'success', 'failed', 'stopped');

CREATE TABLE "automations" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "enabled_at" TIMESTAMPTZ(3),
    "trigger" JSONB NOT NULL,
    "conditions" JSONB NOT NULL,
    "actions" JSONB NOT NULL,
    "secret" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "automations_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "automation_runs" (
    "id" SERIAL NOT NULL,
    "automation_id" INTEGER NOT NULL,
    "lead_id" INTEGER,
    "key" TEXT NOT NULL,
    "event" JSONB NOT NULL,
    "actions" JSONB NOT NULL,
    "chain" INTEGER[],
    "is_by_visitor" BOOLEAN NOT NULL,
    "status" "run_status" NOT NULL DEFAULT 'running',
    "reason" TEXT,
    "outcomes" JSONB NOT NULL DEFAULT '[]',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "retried_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "automation_runs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "unsubscribe_links" (
    "token" TEXT NOT NULL,
    "lead_id" INTEGER NOT NULL,

    CONSTRAINT "unsubscribe_links_pkey" PRIMARY KEY ("token")
);

CREATE INDEX "automation_runs_status_due_at_idx" ON "automation_runs"("status", "due_at");

CREATE INDEX "automation_runs_lead_id_idx" ON "automation_runs"("lead_id");

CREATE UNIQUE INDEX "automation_runs_automation_id_key_key" ON "automation_runs"("automation_id", "key");

CREATE INDEX "unsubscribe_links_lead_id_idx" ON "unsubscribe_links"("lead_id");

ALTER TABLE "automation_runs" ADD CONSTRAINT "automation_runs_automation_id_fkey" FOREIGN KEY ("automation_id") REFERENCES "automations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "automation_runs" ADD CONSTRAINT "automation_runs_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "unsubscribe_links" ADD CONSTRAINT "unsubscribe_links_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE CASCADE ON UPDATE CASCADE;

COMMIT;
