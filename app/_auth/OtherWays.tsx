import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import type { Outputs } from "../_lib/trpc";
import { useAsPlayer, useViewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";

export function OtherWays({ doors, returnTo }: { doors: Outputs["account"]["doors"]; returnTo: string }): ReactNode {
  const asPlayer = useAsPlayer();
  const offerGuest = useViewer() === null && doors.guests;
  return (
    <div className="mt-4 grid gap-2 empty:hidden">
      {doors.providers.map(({ id, name }) => (
        <Button key={id} onClick={() => void signIn(id, { callbackUrl: returnTo })}>
          Continue with {name}
        </Button>
      ))}
      {offerGuest && <Button onClick={() => asPlayer(() => location.replace(returnTo))}>Play as guest</Button>}
    </div>
  );
}
