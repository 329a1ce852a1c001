ALTER TABLE "sessions" ADD COLUMN "member_session_id" text COLLATE "C";
UPDATE "sessions" SET "member_session_id" = substring("data" from '"memberSessionId":"([^"]+)"');
