"use client";

import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import type { ReactNode } from "react";
import { useHydrated } from "../_lib/browser";

export function SignOut(): ReactNode {
  const leave = useMutation({ mutationFn: () => signOut({ redirect: false }), onSuccess: () => location.assign("/") });
  return (
    <button className="button" disabled={!useHydrated() || leave.isPending} onClick={() => leave.mutate()}>
      Sign out
    </button>
  );
}
