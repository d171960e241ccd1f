"use client";

import type { ReactNode } from "react";
import { trpc } from "../_lib/trpc";
import { PlayerLink } from "../_players/PlayerLink";
import { Button } from "../_ui/Button";
import { Row, Rows } from "../_ui/Rows";
import { Empty } from "../_ui/Section";

export function Blocked({ initial }: { initial: string[] }): ReactNode {
  const blocked = trpc.account.blocked.useQuery(undefined, { initialData: initial });
  const block = trpc.profile.block.useMutation({ onSuccess: () => blocked.refetch() });
  if (blocked.data.length === 0)
    return <Empty>Nobody. Block a player from their profile to stop their chat, challenges and pairings.</Empty>;
  return (
    <Rows label="Blocked players">
      {blocked.data.map((name) => (
        <Row key={name} title={<PlayerLink name={name} />}>
          <Button onClick={() => block.mutate({ name, blocked: false })}>Unblock</Button>
        </Row>
      ))}
    </Rows>
  );
}
