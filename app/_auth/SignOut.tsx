"use client";

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useState, type ReactNode } from "react";
import { Button } from "../_components/Button";
import { Confirm } from "../_components/Confirm";
import { leaveQuietly } from "../_lib/connection";
import { useViewer } from "../_lib/viewer";

export function SignOut(): ReactNode {
  const guest = useViewer()?.guest;
  const [asking, setAsking] = useState(false);
  const leave = useMutation({ mutationFn: () => leaveQuietly(() => signOut({ redirect: false })) });
  return (
    <>
      <Button busy={leave.isPending} onClick={() => (guest ? setAsking(true) : leave.mutate())}>
        Sign out
      </Button>
      {asking && (
        <Confirm
          title="Sign out for good?"
          yes="Sign out"
          no="Stay"
          onYes={() => leave.mutate()}
          onClose={() => setAsking(false)}
        >
          A guest cannot sign in again. To keep your games, create an account first.
        </Confirm>
      )}
    </>
  );
}
