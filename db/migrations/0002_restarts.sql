DROP INDEX "chat_messages_by_user";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "next_id" text;--> statement-breakpoint
CREATE INDEX "chat_messages_by_sender" ON "chat_messages" USING btree ("user_id","sent_at");