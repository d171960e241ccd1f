"use client";

import { useTranslations } from "next-intl";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { trpc } from "../_lib/trpc";
import { Button } from "../_ui/Button";

export function CodeForm(): ReactNode {
  const t = useTranslations("lobby.lists");
  const router = useRouter();
  const { client } = trpc.useUtils();
  const find = useMutation({
    mutationFn: (code: string) => client.lobby.find.query({ code }),
    onSuccess: ({ id }) => router.push(`/lobbies/${id}?join`),
  });
  return (
    <form
      className="flex flex-wrap items-center gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        find.mutate(new FormData(event.currentTarget).get("code") as string);
      }}
    >
      <label htmlFor="code" className="font-semibold">
        {t("haveCode")}
      </label>
      <input
        id="code"
        name="code"
        className="field w-32 tracking-widest uppercase"
        required
        maxLength={12}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <Button type="submit">{t("enter")}</Button>
    </form>
  );
}
