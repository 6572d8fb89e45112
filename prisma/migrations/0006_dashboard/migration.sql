BEGIN;

-- AlterTable
ALTER TABLE "admins" ADD COLUMN     "recovery_hashes" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "reset_expires_at" TIMESTAMPTZ(3),
ADD COLUMN     "reset_token_hash" TEXT,
ADD COLUMN     "totp_secret" TEXT,
ADD COLUMN     "totp_step" INTEGER;

-- AlterTable
ALTER TABLE "activities" ADD COLUMN     "search_text" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "leads" ADD COLUMN     "channel" TEXT NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "visits" (
    "day" TEXT NOT NULL,
    "visitor" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "campaign" TEXT,

    CONSTRAINT "visits_pkey" PRIMARY KEY ("day","visitor")
);

-- CreateTable
CREATE TABLE "snoozes" (
    "key" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3),

    CONSTRAINT "snoozes_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE INDEX "leads_awaiting_reply_since_idx" ON "leads"("awaiting_reply_since");
CREATE FUNCTION "channel_of"("utm_source" text, "referrer" text) RETURNS text LANGUAGE sql IMMUTABLE
    RETURN coalesce(nullif(ltrim(lower("utm_source"), '@'), ''),
        substring(lower("referrer") FROM '^[a-z-]+://(?:(?:www|m|l|lm)\.)?([^/:@]+)'));

CREATE FUNCTION "set_lead_channel"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."channel" := coalesce(channel_of(NEW."utm_source", NEW."referrer"),
        '@' || CASE WHEN NEW."source" IN ('manual', 'import', 'meeting') THEN NEW."source" ELSE 'site' END);
    RETURN NEW;
END;
$$;

CREATE TRIGGER "leads_channel" BEFORE INSERT OR UPDATE OF "source", "utm_source", "referrer" ON "leads"
    FOR EACH ROW EXECUTE FUNCTION "set_lead_channel"();

UPDATE "leads" SET "source" = "source";

CREATE FUNCTION "set_activity_search_text"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW."search_text" := fold(concat_ws(' ', NEW."data"->>'name', NEW."data"->>'email', NEW."data"->>'title',
        NEW."data"->>'packageName', NEW."data"->>'subject', NEW."data"->>'tag', NEW."data"->>'action'));
    RETURN NEW;
END;
$$;

CREATE TRIGGER "activities_search_text" BEFORE INSERT OR UPDATE OF "data" ON "activities"
    FOR EACH ROW EXECUTE FUNCTION "set_activity_search_text"();

UPDATE "activities" SET "data" = "data";

COMMIT;
