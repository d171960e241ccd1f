import { useMutation } from "@tanstack/react-query";
import { CircleHelp, List, MessageCircle } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useRoomy } from "../_lib/browser";
import type { Session, Snapshot } from "../_lib/useMatch";
import type { Chat } from "../_lobby/useChat";
import { Drawer } from "../_ui/Drawer";
import { Feed } from "../_ui/Feed";
import { Chats } from "./Chats";
import { SeedButton } from "./Seed";
import type { Line } from "./words";

/** The log and the chat: cards beside the board on a desktop, and drawers on a phone. */

interface Props {
  match: Snapshot;
  lines: Line[];
  chats: Chat[];
  loadEarlier: Session["loadEarlier"];
}

function Earlier({ load }: { load: () => Promise<void> }): ReactNode {
  const { mutate, isPending } = useMutation({ mutationFn: load });
  return (
    <li className="text-soft">
      Earlier moves are not shown.{" "}
      <button
        className="link min-h-6"
        aria-disabled={isPending}
        onClick={({ currentTarget }) => {
          // The button goes once the log is whole.
          currentTarget.closest<HTMLElement>("[role=log]")?.focus({ preventScroll: true });
          if (!isPending) mutate();
        }}
      >
        {isPending ? "Loading…" : "Show earlier moves"}
      </button>
    </li>
  );
}

function Log({ match, lines, loadEarlier }: Props): ReactNode {
  const items = lines.map(({ key, text }) => <li key={key}>{text}</li>);
  return (
    <>
      <div className="flex items-center gap-1 border-b border-line py-1 pr-2 pl-4 text-sm text-soft">
        <span className="flex-1 leading-tight wrap-anywhere">
          {match.summary}
          {match.unranked && ` · Unranked: ${match.unranked}`}
        </span>
        <SeedButton match={match} className="p-1 *:size-4" />
        <Link
          href={`/games/${match.game}/how-to-play`}
          target="_blank"
          aria-label="How to play"
          title="How to play"
          className="p-1"
        >
          <CircleHelp className="size-4" aria-hidden />
        </Link>
      </div>
      <div className="flex min-h-16 flex-1 flex-col contain-size">
        <Feed label="Moves" empty="No moves yet.">
          {loadEarlier ? [<Earlier key="earlier" load={loadEarlier} />, ...items] : items}
        </Feed>
      </div>
    </>
  );
}

const chatTitle = ({ match, chats }: Props): string => (chats[0].room === match.id ? "Spectators’ chat" : "Chat");

/** `headline` is what a drawer covers and the player must not miss. */
export function Drawers({ headline, ...props }: Props & { headline: string }): ReactNode {
  const { match, chats } = props;
  if (useRoomy()) return null;
  const trigger = (icon: ReactNode, label: string, badge?: ReactNode): ReactNode => (
    <button className="button action roomy:hidden">
      {icon} {label}
      {badge}
    </button>
  );
  const count = chats.reduce((sum, chat) => sum + chat.unread, 0);
  const unread = count > 0 && (
    <span className="absolute -top-2 -right-1 min-w-5 rounded-full bg-danger px-1 text-xs leading-5 text-on-accent">
      {count}
      <span className="sr-only"> unread</span>
    </span>
  );
  return (
    <>
      <Drawer title="Moves" aside={headline} trigger={trigger(<List aria-hidden />, "Moves")}>
        <Log {...props} />
      </Drawer>
      {chats.length > 0 && (
        <Drawer
          title={chatTitle(props)}
          aside={headline}
          trigger={trigger(<MessageCircle aria-hidden />, "Chat", unread)}
        >
          <Chats matchId={match.id} chats={chats} />
        </Drawer>
      )}
    </>
  );
}

export function Cards(props: Props): ReactNode {
  const { match, chats } = props;
  const roomy = useRoomy();
  return (
    <>
      <section aria-label="Log" className="card hidden flex-2 flex-col roomy:flex">
        {roomy && <Log {...props} />}
      </section>
      {chats.length > 0 && (
        <section aria-label={chatTitle(props)} className="card hidden min-h-32 flex-2 flex-col contain-size roomy:flex">
          {roomy && <Chats matchId={match.id} chats={chats} />}
        </section>
      )}
    </>
  );
}
