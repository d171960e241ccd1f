CREATE TABLE "sign_ins" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"user_agent" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "users_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"password_hash" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_name_key" UNIQUE("name_key")
);
--> statement-breakpoint
CREATE TABLE "chat_messages" (
	"lobby_id" text NOT NULL,
	"number" integer NOT NULL,
	"user_id" integer NOT NULL,
	"text" text NOT NULL,
	"sent_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "chat_messages_lobby_id_number_pk" PRIMARY KEY("lobby_id","number")
);
--> statement-breakpoint
CREATE TABLE "lobbies" (
	"id" text PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"options" jsonb NOT NULL,
	"seats" integer NOT NULL,
	"visibility" text NOT NULL,
	"status" text NOT NULL,
	"match_id" text,
	"match_count" integer DEFAULT 0 NOT NULL,
	"message_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lobby_members" (
	"lobby_id" text NOT NULL,
	"user_id" integer NOT NULL,
	"position" integer NOT NULL,
	"seen_at" bigint NOT NULL,
	"wants_rematch" boolean DEFAULT false NOT NULL,
	CONSTRAINT "lobby_members_lobby_id_user_id_pk" PRIMARY KEY("lobby_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "match_log" (
	"match_id" text NOT NULL,
	"version" integer NOT NULL,
	"at" bigint NOT NULL,
	"seat" integer,
	"seq" integer,
	"input" jsonb NOT NULL,
	"events" jsonb NOT NULL,
	"notices" jsonb NOT NULL,
	CONSTRAINT "match_log_match_id_version_pk" PRIMARY KEY("match_id","version")
);
--> statement-breakpoint
CREATE TABLE "match_seats" (
	"match_id" text NOT NULL,
	"seat" integer NOT NULL,
	"user_id" integer NOT NULL,
	"last_seq" integer DEFAULT 0 NOT NULL,
	"unfinished" boolean DEFAULT true NOT NULL,
	CONSTRAINT "match_seats_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"rules_version" integer NOT NULL,
	"options" jsonb NOT NULL,
	"lobby_id" text,
	"is_private" boolean NOT NULL,
	"seed" text NOT NULL,
	"state" jsonb NOT NULL,
	"version" integer NOT NULL,
	"revision" integer NOT NULL,
	"status" text NOT NULL,
	"absent" jsonb NOT NULL,
	"agreed" jsonb NOT NULL,
	"clock_ms" bigint NOT NULL,
	"running_since" bigint,
	"started_at" bigint NOT NULL,
	"last_paused_at" bigint,
	"wake_at" bigint,
	"outcome" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "saves" (
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"match_id" text NOT NULL,
	CONSTRAINT "saves_user_id_mode_pk" PRIMARY KEY("user_id","mode")
);
--> statement-breakpoint
CREATE TABLE "ranking_entries" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"board" text NOT NULL,
	"user_id" integer NOT NULL,
	"match_id" text NOT NULL,
	"value" double precision NOT NULL,
	"sort_key" double precision NOT NULL,
	"tiebreak" double precision NOT NULL,
	"achieved_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	CONSTRAINT "ratings_user_id_mode_pk" PRIMARY KEY("user_id","mode")
);
--> statement-breakpoint
CREATE TABLE "results" (
	"id" bigserial NOT NULL,
	"match_id" text NOT NULL,
	"seat" integer NOT NULL,
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"ranked" boolean NOT NULL,
	"place" integer NOT NULL,
	"won" boolean NOT NULL,
	"score" double precision NOT NULL,
	"rating_before" double precision,
	"rating_after" double precision,
	"figures" jsonb NOT NULL,
	"finished_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "results_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "site_clock" (
	"id" integer PRIMARY KEY NOT NULL,
	"heartbeat_ms" bigint NOT NULL,
	"downtime_ms" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lobby_members" ADD CONSTRAINT "lobby_members_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lobby_members" ADD CONSTRAINT "lobby_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_log" ADD CONSTRAINT "match_log_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ranking_entries" ADD CONSTRAINT "ranking_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ranking_entries" ADD CONSTRAINT "ranking_entries_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sign_ins_by_user" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "lobbies_waiting" ON "lobbies" USING btree ("created_at") WHERE status in ('open', 'starting');--> statement-breakpoint
CREATE INDEX "lobby_members_by_user" ON "lobby_members" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "match_log_by_seq" ON "match_log" USING btree ("match_id","seat","seq") WHERE seq is not null;--> statement-breakpoint
CREATE INDEX "match_seats_unfinished" ON "match_seats" USING btree ("user_id") WHERE unfinished;--> statement-breakpoint
CREATE INDEX "matches_due" ON "matches" USING btree ("wake_at") WHERE wake_at is not null;--> statement-breakpoint
CREATE INDEX "ranking_entries_in_order" ON "ranking_entries" USING btree ("board","sort_key","tiebreak","id");--> statement-breakpoint
CREATE INDEX "ranking_entries_by_user" ON "ranking_entries" USING btree ("user_id","board","sort_key","tiebreak","id");--> statement-breakpoint
CREATE INDEX "results_by_user" ON "results" USING btree ("user_id","id");