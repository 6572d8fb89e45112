BEGIN;

CREATE TABLE "tallies" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "table_name" TEXT NOT NULL,
    "rows" INTEGER NOT NULL,

    CONSTRAINT "tallies_pkey" PRIMARY KEY ("id")
);

-- A writer takes any of the table's tallies that nobody else holds, or starts another, so that none waits for a count.
CREATE FUNCTION "keep_tally"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    "change" integer;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        DELETE FROM "tallies" WHERE "table_name" = TG_TABLE_NAME;
        RETURN NULL;
    END IF;
    SELECT count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END INTO "change" FROM "changed";
    IF "change" = 0 THEN
        RETURN NULL;
    END IF;
    UPDATE "tallies" SET "rows" = "rows" + "change"
        WHERE "id" = (SELECT "id" FROM "tallies" WHERE "table_name" = TG_TABLE_NAME LIMIT 1 FOR UPDATE SKIP LOCKED);
    IF NOT FOUND THEN
        INSERT INTO "tallies" ("table_name", "rows") VALUES (TG_TABLE_NAME, "change");
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    "name" text;
BEGIN
    FOREACH "name" IN ARRAY ARRAY['leads', 'appointments', 'activities', 'mails'] LOOP
        EXECUTE format('CREATE TRIGGER "tally_inserts" AFTER INSERT ON %I REFERENCING NEW TABLE AS "changed"
            EXECUTE FUNCTION "keep_tally"()', "name");
        EXECUTE format('CREATE TRIGGER "tally_deletes" AFTER DELETE ON %I REFERENCING OLD TABLE AS "changed"
            EXECUTE FUNCTION "keep_tally"()', "name");
        EXECUTE format('CREATE TRIGGER "tally_truncation" AFTER TRUNCATE ON %I EXECUTE FUNCTION "keep_tally"()', "name");
        EXECUTE format('INSERT INTO "tallies" ("table_name", "rows") SELECT %L, count(*) FROM %I', "name", "name");
    END LOOP;
END $$;

COMMIT;
