BEGIN;

CREATE TABLE "meetings" (
    "id" SERIAL NOT NULL,
    "room_code" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "status" TEXT NOT NULL DEFAULT 'active',
    "scheduled_date" TIMESTAMPTZ(3),
    "duration_minutes" INTEGER NOT NULL DEFAULT 60,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "meetings_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "site_versions" (
    "id" SERIAL NOT NULL,
    "content" JSONB NOT NULL,
    "changed" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "site_versions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "images" (
    "name" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "uploaded_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "images_pkey" PRIMARY KEY ("name")
);

CREATE UNIQUE INDEX "meetings_room_code_key" ON "meetings"("room_code");

COMMIT;
