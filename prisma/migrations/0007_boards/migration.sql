BEGIN;

CREATE TABLE "boards" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "type" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "boards_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "board_groups" (
    "id" SERIAL NOT NULL,
    "board_id" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "is_completed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "board_groups_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "board_statuses" (
    "id" SERIAL NOT NULL,
    "board_id" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "color" TEXT NOT NULL,
    "is_done" BOOLEAN NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "board_statuses_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "board_items" (
    "id" SERIAL NOT NULL,
    "board_id" INTEGER NOT NULL,
    "group_id" INTEGER NOT NULL,
    "status_id" INTEGER,
    "lead_id" INTEGER,
    "name" TEXT NOT NULL,
    "assignee" TEXT,
    "start_date" TEXT,
    "due_date" TEXT,
    "priority" TEXT,
    "notes" TEXT,
    "budget_cents" INTEGER,
    "other_values" JSONB NOT NULL DEFAULT '{}',
    "position" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "board_items_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "board_groups_board_id_idx" ON "board_groups"("board_id");

CREATE UNIQUE INDEX "board_statuses_board_id_key_key" ON "board_statuses"("board_id", "key");

CREATE INDEX "board_items_board_id_position_idx" ON "board_items"("board_id", "position");

CREATE INDEX "board_items_group_id_idx" ON "board_items"("group_id");

CREATE INDEX "board_items_status_id_idx" ON "board_items"("status_id");

CREATE INDEX "board_items_lead_id_idx" ON "board_items"("lead_id");

CREATE INDEX "board_items_due_date_idx" ON "board_items"("due_date");

ALTER TABLE "board_groups" ADD CONSTRAINT "board_groups_board_id_fkey" FOREIGN KEY ("board_id") REFERENCES "boards"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "board_statuses" ADD CONSTRAINT "board_statuses_board_id_fkey" FOREIGN KEY ("board_id") REFERENCES "boards"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "board_items" ADD CONSTRAINT "board_items_board_id_fkey" FOREIGN KEY ("board_id") REFERENCES "boards"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "board_items" ADD CONSTRAINT "board_items_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "board_groups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "board_items" ADD CONSTRAINT "board_items_status_id_fkey" FOREIGN KEY ("status_id") REFERENCES "board_statuses"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "board_items" ADD CONSTRAINT "board_items_lead_id_fkey" FOREIGN KEY ("lead_id") REFERENCES "leads"("id") ON DELETE SET NULL ON UPDATE CASCADE;

COMMIT;
