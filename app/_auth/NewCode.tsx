import { useQuery } from "@tanstack/react-query";
import { useEffect, useState, type ReactNode } from "react";
import { signInPath } from "../_lib/paths";
import { enter } from "../_lib/sign-in";
import { messageOf, trpc } from "../_lib/trpc";
import { Button } from "../_ui/Button";
import { Problem } from "../_ui/Problem";
import { RecoveryCode } from "./RecoveryCode";

export interface Made {
  kind: "register" | "recover";
  name: string;
  password: string;
  recoveryCode: string;
}

const DONE = { register: "Your account is made", recover: "Your new password is set" };

/** The code is shown at once, since there is no second chance to see it, and the player is signed in meanwhile. */
export function NewCode({ made, returnTo }: { made: Made; returnTo: string }): ReactNode {
  const { kind, name, password, recoveryCode } = made;
  const { client } = trpc.useUtils();
  const [saved, setSaved] = useState(false);
  const entry = useQuery({
    queryKey: ["enter"],
    refetchOnWindowFocus: false,
    async queryFn() {
      // A guest who has registered is signed in already.
      const me = kind === "register" ? await client.account.me.query().catch(() => null) : null;
      return me?.name === name ? null : ((await enter(name, password).catch(messageOf)) ?? null);
    },
  });
  const problem = entry.data;

  useEffect(() => {
    if (saved && problem === null) location.replace(returnTo);
  }, [saved, problem, returnTo]);
  // A player who is not signed in leaves only once they have been told why.
  const done = (): void => (problem ? location.replace(signInPath(returnTo)) : setSaved(true));

  return (
    <main className="page max-w-sm">
      <h1 className="mb-5 text-3xl">Your recovery code</h1>
      <div className="card grid gap-4 p-5">
        <RecoveryCode code={recoveryCode} busy={saved && !problem} onDone={done} />
      </div>
      {problem && (
        <div className="mt-4 grid gap-3">
          <Problem>{`${DONE[kind]}, but you are not signed in. ${problem}`}</Problem>
          <Button busy={entry.isFetching} onClick={() => void entry.refetch()}>
            Try signing in again
          </Button>
        </div>
      )}
    </main>
  );
}
