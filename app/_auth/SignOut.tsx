"use client";

import { useTranslations } from "next-intl";
import { useMutation } from "@tanstack/react-query";
import { signOut } from "next-auth/react";
import { useState, type ReactNode } from "react";
import { leaveQuietly } from "../_lib/connection";
import { useViewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";
import { Confirm } from "../_ui/Confirm";

export function SignOut(): ReactNode {
  const t = useTranslations("auth.signOut");
  const viewer = useViewer();
  const who = viewer?.guest ? "guest" : "member";
  const losesGames = viewer?.guest || viewer?.guestGames;
  const [asking, setAsking] = useState(false);
  const leave = useMutation({ mutationFn: () => leaveQuietly(() => signOut({ redirect: false })) });
  return (
    <>
      <Button busy={leave.isPending} onClick={() => (losesGames ? setAsking(true) : leave.mutate())}>
        {t("label")}
      </Button>
      {asking && (
        <Confirm
          title={t(`${who}.question`)}
          yes={t("label")}
          no={t("stay")}
          onYes={() => leave.mutate()}
          onClose={() => setAsking(false)}
        >
          {t(`${who}.warning`)}
        </Confirm>
      )}
    </>
  );
}
