CREATE TABLE "identities" (
	"provider" text NOT NULL,
	"subject" text NOT NULL,
	"user_id" integer NOT NULL,
	CONSTRAINT "identities_provider_subject_pk" PRIMARY KEY("provider","subject")
);
--> statement-breakpoint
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
	"kind" text NOT NULL,
	"password_hash" text,
	"recovery_hash" text,
	"admin" boolean DEFAULT false NOT NULL,
	"muted" boolean DEFAULT false NOT NULL,
	"banned" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "users_name_key" UNIQUE("name_key")
);
--> statement-breakpoint
CREATE TABLE "dailies" (
	"mode" text NOT NULL,
	"level" text NOT NULL,
	"day" date NOT NULL,
	"seed" text NOT NULL,
	"deal" jsonb NOT NULL,
	"deal_version" integer NOT NULL,
	CONSTRAINT "dailies_mode_level_day_pk" PRIMARY KEY("mode","level","day")
);
--> statement-breakpoint
CREATE TABLE "daily_tries" (
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"day" date NOT NULL,
	"level" text NOT NULL,
	"match_id" text NOT NULL,
	"completed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "daily_tries_user_id_mode_day_level_pk" PRIMARY KEY("user_id","mode","day","level")
);
--> statement-breakpoint
CREATE TABLE "designs" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"name" text NOT NULL,
	"data" jsonb NOT NULL,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "chat_messages" (
	"room" text NOT NULL,
	"number" integer NOT NULL,
	"user_id" integer NOT NULL,
	"text" text NOT NULL,
	"sent_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "chat_messages_room_number_pk" PRIMARY KEY("room","number")
);
--> statement-breakpoint
CREATE TABLE "lobbies" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"mode" text NOT NULL,
	"options" jsonb NOT NULL,
	"seats" integer NOT NULL,
	"visibility" text NOT NULL,
	"status" text NOT NULL,
	"invited_id" integer,
	"extras" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"removed" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"match_id" text,
	"match_count" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lobby_members" (
	"lobby_id" text NOT NULL,
	"user_id" integer NOT NULL,
	"position" integer NOT NULL,
	"label" text,
	"seen_at" bigint NOT NULL,
	"wants_rematch" boolean DEFAULT false NOT NULL,
	CONSTRAINT "lobby_members_lobby_id_user_id_pk" PRIMARY KEY("lobby_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "seekers" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"rating" double precision NOT NULL,
	"since" bigint NOT NULL,
	"seen_at" bigint NOT NULL,
	"lobby_id" text
);
--> statement-breakpoint
CREATE TABLE "match_log" (
	"match_id" text NOT NULL,
	"version" integer NOT NULL,
	"at" bigint NOT NULL,
	"seat" integer,
	"seq" integer,
	"input" json NOT NULL,
	"events" json NOT NULL,
	"notices" json NOT NULL,
	"state" json,
	CONSTRAINT "match_log_match_id_version_pk" PRIMARY KEY("match_id","version")
);
--> statement-breakpoint
CREATE TABLE "match_seats" (
	"match_id" text NOT NULL,
	"seat" integer NOT NULL,
	"user_id" integer,
	"bot" text,
	"label" text,
	"local" boolean NOT NULL,
	"notes" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"unfinished" boolean DEFAULT true NOT NULL,
	CONSTRAINT "match_seats_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"mode" text NOT NULL,
	"rules_version" integer NOT NULL,
	"deal_version" integer NOT NULL,
	"options" json NOT NULL,
	"lobby_id" text,
	"is_private" boolean NOT NULL,
	"slow" boolean NOT NULL,
	"daily" jsonb,
	"seed" text NOT NULL,
	"seed_hash" text NOT NULL,
	"state" json NOT NULL,
	"version" integer NOT NULL,
	"revision" integer NOT NULL,
	"status" text NOT NULL,
	"unranked" text,
	"last_seqs" jsonb NOT NULL,
	"absent" jsonb NOT NULL,
	"awaited" jsonb NOT NULL,
	"agreed" jsonb NOT NULL,
	"plans" jsonb NOT NULL,
	"clock_ms" bigint NOT NULL,
	"running_since" bigint,
	"started_at" bigint NOT NULL,
	"ends_by" bigint,
	"last_paused_at" bigint,
	"wake_at" bigint,
	"outcome" jsonb,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"match_id" text NOT NULL,
	"seat" integer NOT NULL,
	"progress" double precision NOT NULL,
	"worked_at" bigint NOT NULL,
	"result" jsonb,
	CONSTRAINT "reviews_match_id_seat_pk" PRIMARY KEY("match_id","seat")
);
--> statement-breakpoint
CREATE TABLE "saves" (
	"user_id" integer NOT NULL,
	"mode" text NOT NULL,
	"match_id" text NOT NULL,
	CONSTRAINT "saves_user_id_mode_pk" PRIMARY KEY("user_id","mode")
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"user_id" integer NOT NULL,
	"blocked_id" integer NOT NULL,
	CONSTRAINT "blocks_user_id_blocked_id_pk" PRIMARY KEY("user_id","blocked_id")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"reporter_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"reason" text NOT NULL,
	"message" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ranking_entries" (
	"period" text NOT NULL,
	"board" text NOT NULL,
	"result_id" bigint NOT NULL,
	"user_id" integer NOT NULL,
	"value" double precision NOT NULL,
	"sort_key" double precision NOT NULL,
	"tiebreak" double precision NOT NULL,
	"listed" boolean NOT NULL,
	CONSTRAINT "ranking_entries_period_board_result_id_pk" PRIMARY KEY("period","board","result_id")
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
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "results_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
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
	"earned" jsonb NOT NULL,
	"suspect" text,
	"unseen" boolean NOT NULL,
	"finished_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "totals" (
	"user_id" integer NOT NULL,
	"game" text NOT NULL,
	"played" integer NOT NULL,
	"wins" integer NOT NULL,
	"unranked" integer NOT NULL,
	"win_streak" integer NOT NULL,
	"best_win_streak" integer NOT NULL,
	"sum" jsonb NOT NULL,
	"highest" jsonb NOT NULL,
	CONSTRAINT "totals_user_id_game_pk" PRIMARY KEY("user_id","game")
);
--> statement-breakpoint
CREATE TABLE "closed_doors" (
	"door" text PRIMARY KEY NOT NULL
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
ALTER TABLE "identities" ADD CONSTRAINT "identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ins" ADD CONSTRAINT "sign_ins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "designs" ADD CONSTRAINT "designs_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_messages" ADD CONSTRAINT "chat_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lobbies" ADD CONSTRAINT "lobbies_invited_id_users_id_fk" FOREIGN KEY ("invited_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lobby_members" ADD CONSTRAINT "lobby_members_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lobby_members" ADD CONSTRAINT "lobby_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seekers" ADD CONSTRAINT "seekers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seekers" ADD CONSTRAINT "seekers_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_log" ADD CONSTRAINT "match_log_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "match_seats" ADD CONSTRAINT "match_seats_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_lobby_id_lobbies_id_fk" FOREIGN KEY ("lobby_id") REFERENCES "public"."lobbies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saves" ADD CONSTRAINT "saves_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_users_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ranking_entries" ADD CONSTRAINT "ranking_entries_result_id_results_id_fk" FOREIGN KEY ("result_id") REFERENCES "public"."results"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ranking_entries" ADD CONSTRAINT "ranking_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "totals" ADD CONSTRAINT "totals_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identities_by_user" ON "identities" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sign_ins_by_user" ON "sign_ins" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_guests" ON "users" USING btree ("seen_at") WHERE kind = 'guest';--> statement-breakpoint
CREATE INDEX "users_restricted" ON "users" USING btree ("id") WHERE muted or banned;--> statement-breakpoint
CREATE INDEX "daily_tries_by_day" ON "daily_tries" USING btree ("day","mode","level");--> statement-breakpoint
CREATE INDEX "designs_by_user" ON "designs" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "chat_messages_by_user" ON "chat_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "lobbies_waiting" ON "lobbies" USING btree ("created_at") WHERE status in ('open', 'starting');--> statement-breakpoint
CREATE UNIQUE INDEX "lobbies_by_code" ON "lobbies" USING btree ("code") WHERE status = 'open';--> statement-breakpoint
CREATE INDEX "lobbies_by_invited" ON "lobbies" USING btree ("invited_id") WHERE status = 'open';--> statement-breakpoint
CREATE INDEX "lobby_members_by_user" ON "lobby_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "match_seats_by_user" ON "match_seats" USING btree ("user_id","unfinished");--> statement-breakpoint
CREATE INDEX "matches_due" ON "matches" USING btree ("wake_at") WHERE wake_at is not null;--> statement-breakpoint
CREATE INDEX "blocks_by_blocked" ON "blocks" USING btree ("blocked_id");--> statement-breakpoint
CREATE INDEX "ranking_entries_in_order" ON "ranking_entries" USING btree ("board","period","sort_key","tiebreak","result_id") WHERE listed;--> statement-breakpoint
CREATE INDEX "ranking_entries_by_user" ON "ranking_entries" USING btree ("user_id","board","period","sort_key","tiebreak","result_id");--> statement-breakpoint
CREATE UNIQUE INDEX "results_by_match" ON "results" USING btree ("match_id","user_id");--> statement-breakpoint
CREATE INDEX "results_by_user" ON "results" USING btree ("user_id","id");--> statement-breakpoint
CREATE INDEX "results_by_mode" ON "results" USING btree ("user_id","mode","id");--> statement-breakpoint
CREATE INDEX "results_by_day" ON "results" USING btree ("user_id","finished_at");--> statement-breakpoint
CREATE INDEX "results_suspect" ON "results" USING btree ("id") WHERE suspect is not null;--> statement-breakpoint
CREATE INDEX "results_unseen" ON "results" USING btree ("user_id") WHERE unseen;