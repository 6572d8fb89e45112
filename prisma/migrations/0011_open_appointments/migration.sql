BEGIN;

CREATE INDEX "appointments_status_ends_at_idx" ON "appointments"("status", "ends_at");

COMMIT;
