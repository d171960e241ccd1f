"use client";

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useState, type ReactNode } from "react";
import { leaveQuietly } from "../_lib/connection";
import { useViewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";
import { Confirm } from "../_ui/Confirm";

export function SignOut(): ReactNode {
  const viewer = useViewer();
  const loss = viewer?.guest
    ? "A guest cannot sign in again. To keep your games, create an account first."
    : viewer?.guestGames &&
      "The games that you played as a guest will be lost, unless you add them to your account first.";
  const [asking, setAsking] = useState(false);
  const leave = useMutation({ mutationFn: () => leaveQuietly(() => signOut({ redirect: false })) });
  return (
    <>
      <Button busy={leave.isPending} onClick={() => (loss ? setAsking(true) : leave.mutate())}>
        Sign out
      </Button>
      {asking && (
        <Confirm
          title={viewer?.guest ? "Sign out for good?" : "Sign out?"}
          yes="Sign out"
          no="Stay"
          onYes={() => leave.mutate()}
          onClose={() => setAsking(false)}
        >
          {loss}
        </Confirm>
      )}
    </>
  );
}
