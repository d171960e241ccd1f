import type { ReactNode } from "react";
import type { PlayProps, Screens, StillProps } from "@/app/_games/screens";
import { Table } from "@/app/_match/Table";
import { logLines } from "@/app/_match/words";
import { Frame } from "@/app/_replay/Frame";
import { Button } from "@/app/_ui/Button";
import type { NimView, Take, Took } from "../../../games/nim/modes";

const narrate = ({ seat, count }: Took, names: string[]): string[] => [`${names[seat]} took ${count}`];

function Heap({ stones }: NimView): ReactNode {
  return (
    <p
      role="img"
      aria-label={`${stones} stones`}
      className="card grid h-full place-items-center p-6 text-5xl text-accent"
    >
      {"● ".repeat(stones)}
    </p>
  );
}

function Play({ session, lobby }: PlayProps<NimView, Take, Took>): ReactNode {
  const { match, view, entries, myTurn, act } = session;
  return (
    <Table
      session={session}
      lobby={lobby}
      lines={logLines(match, entries, narrate)}
      scoreOf={(seat) => `${match.seats[seat].score} taken`}
      board={<Heap {...view} />}
      controlsHeight="3rem"
      controls={[1, 2, 3].map((count) => (
        <Button key={count} busy={!myTurn || count > view.stones} onClick={() => void act({ type: "take", count })}>
          Take {count}
        </Button>
      ))}
    />
  );
}

function Still({ view, events, names }: StillProps<NimView, Took>): ReactNode {
  return (
    <Frame caption={events.flatMap((event) => narrate(event, names)).join()}>
      <Heap {...view} />
    </Frame>
  );
}

export const nimScreens: Screens = {
  HowToPlay: () => <p>Take one to three stones in turn. Whoever takes the last one wins.</p>,
  modes: { nim: { Play, Still } },
};
