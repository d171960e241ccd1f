-- Moves wait while the matches are rewritten. With the heartbeat held too, that counts as an outage and costs no turn.
LOCK TABLE "site_clock" IN EXCLUSIVE MODE;--> statement-breakpoint
CREATE TABLE "jobs" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "jobs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"payload" jsonb NOT NULL,
	"run_at" bigint NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE INDEX "jobs_due" ON "jobs" USING btree ("run_at");--> statement-breakpoint

-- A process of version 0.1.0 goes on serving while the next one starts. So "matches" keeps the four columns that it
-- reads and writes (lobby_id, is_private, daily and ends_by), which the schema no longer names, and two triggers fill in
-- whichever side a new row lacks. A migration after the next release can drop the columns and the triggers.
ALTER TABLE "matches" ADD COLUMN "origin_type" text, ADD COLUMN "origin_id" text, ADD COLUMN "policy" jsonb;--> statement-breakpoint
CREATE OR REPLACE FUNCTION parlor_match_origin() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF new.origin_type IS NOT NULL THEN
		new.lobby_id := CASE WHEN new.origin_type = 'lobby' THEN new.origin_id END;
		new.is_private := coalesce(new.policy->>'spectators' = 'false', false);
		new.ends_by := (new.policy->>'endsBy')::numeric;
		new.daily := CASE WHEN new.origin_type = 'daily'
			THEN jsonb_build_object('level', split_part(new.origin_id, ':', 2), 'day', split_part(new.origin_id, ':', 3)) END;
	ELSIF new.daily IS NOT NULL THEN
		new.origin_type := 'daily';
		new.origin_id := concat_ws(':', new.mode, new.daily->>'level', new.daily->>'day');
		new.policy := jsonb_build_object('hints', false, 'restarts', false, 'endsBy', new.ends_by,
			'sharedUntil', ((new.daily->>'day')::date - date '1970-01-01' + 1) * 86400000::bigint,
			'leaderboard', 'daily:' || new.origin_id);
	ELSE
		new.origin_type := CASE WHEN new.lobby_id IS NULL THEN 'solo' ELSE 'lobby' END;
		new.origin_id := new.lobby_id;
		new.policy := CASE WHEN new.is_private THEN '{"spectators": false}' ELSE '{}' END;
	END IF;
	RETURN new;
END $$;--> statement-breakpoint
CREATE TRIGGER "origin" BEFORE INSERT OR UPDATE ON "matches" FOR EACH ROW EXECUTE FUNCTION parlor_match_origin();--> statement-breakpoint
-- Every row passes through the trigger.
UPDATE "matches" SET "unranked" = CASE "unranked"
	WHEN 'a bot is playing' THEN 'bot'
	WHEN 'players share a device' THEN 'one-device'
	WHEN 'a guest is playing' THEN 'guest'
	WHEN 'a hint was taken' THEN 'hint'
	WHEN 'these players have had 10 ranked matches within a day' THEN 'met-too-often'
	WHEN 'it was hardly played, like several before it' THEN 'hardly-played'
	WHEN 'the puzzle is imported' THEN 'imported'
	WHEN 'played on from a given position' THEN 'given-position'
	WHEN 'a practice game' THEN 'practice'
	WHEN 'the board is not a preset' THEN 'custom-board'
	WHEN 'it has house rules' THEN 'house-rules'
	ELSE "unranked" END;--> statement-breakpoint
DROP TRIGGER "origin" ON "matches";--> statement-breakpoint
CREATE TRIGGER "origin" BEFORE INSERT ON "matches" FOR EACH ROW EXECUTE FUNCTION parlor_match_origin();--> statement-breakpoint
ALTER TABLE "matches" ALTER COLUMN "origin_type" SET NOT NULL, ALTER COLUMN "policy" SET NOT NULL;--> statement-breakpoint

ALTER TABLE "chat_messages" ADD COLUMN "room_type" text;--> statement-breakpoint
UPDATE "chat_messages" SET "room_type" = CASE WHEN EXISTS (SELECT FROM "lobbies" WHERE "id" = "room") THEN 'lobby' ELSE 'match' END;--> statement-breakpoint
ALTER TABLE "chat_messages" DROP CONSTRAINT "chat_messages_room_number_pk";--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_room_room_type_number_pk" PRIMARY KEY("room","room_type","number");--> statement-breakpoint
CREATE OR REPLACE FUNCTION parlor_room_type() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	new.room_type := CASE WHEN EXISTS (SELECT FROM lobbies WHERE id = new.room) THEN 'lobby' ELSE 'match' END;
	RETURN new;
END $$;--> statement-breakpoint
CREATE TRIGGER "room_type" BEFORE INSERT ON "chat_messages" FOR EACH ROW WHEN (new.room_type IS NULL) EXECUTE FUNCTION parlor_room_type();--> statement-breakpoint

UPDATE "match_seats" SET "label" = coalesce(substring("label" FROM '[0-9]+$'), '1') WHERE "bot" IS NOT NULL;--> statement-breakpoint
UPDATE "users" SET "name" = '' WHERE "kind" = 'deleted';--> statement-breakpoint
UPDATE "results" SET "suspect" = json_build_object('key', 'suspect.' || "code", 'params', (
	SELECT json_object_agg("name", "value"::numeric) FROM unnest("names", regexp_match("suspect", "pattern")) AS "given"("name", "value")
))::text
FROM (VALUES
	('digits', '^([0-9]+) digits in ([0-9.]+) s$', ARRAY['digits', 'seconds']),
	('moves', '^([0-9]+) moves in ([0-9]+) s$', ARRAY['moves', 'seconds']),
	('hardly-played', '^([0-9]+) hardly played matches with one rival in a week$', ARRAY['matches']),
	('easy-wins', '^([0-9]+) wins in a day over rivals who hardly played$', ARRAY['wins']),
	('haste', '^([0-9]+) matches with one rival in ([0-9]+) minutes$', ARRAY['matches', 'minutes'])
) AS "sentences"("code", "pattern", "names")
WHERE "suspect" IS NOT NULL AND "suspect" ~ "pattern";
