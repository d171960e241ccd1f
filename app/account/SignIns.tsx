"use client";

import { useTranslations } from "next-intl";
import Bowser from "bowser";
import type { ReactNode } from "react";
import { SignOut } from "../_auth/SignOut";
import { trpc, type Outputs } from "../_lib/trpc";
import { Button } from "../_ui/Button";
import { Day } from "../_ui/Day";
import { Row, Rows } from "../_ui/Rows";

function Device({ userAgent }: { userAgent: string }): ReactNode {
  const t = useTranslations("account.signIns");
  const { browser, os } = Bowser.parse(userAgent || "?");
  if (!os.name) return browser.name || t("program");
  return browser.name
    ? t("browserOn", { browser: browser.name, system: os.name })
    : t("programOn", { system: os.name });
}

export function SignIns({ initial }: { initial: Outputs["account"]["signIns"] }): ReactNode {
  const t = useTranslations("account.signIns");
  const signIns = trpc.account.signIns.useQuery(undefined, { initialData: initial });
  const revoke = trpc.account.revoke.useMutation({ onSuccess: () => signIns.refetch() });
  return (
    <Rows label={t("title")}>
      {signIns.data.map(({ id, userAgent, createdAt, current }) => (
        <Row
          key={id}
          title={<Device userAgent={userAgent} />}
          detail={t.rich(current ? "thisDeviceSince" : "since", { day: () => <Day iso={createdAt} /> })}
        >
          {current ? (
            <SignOut />
          ) : (
            <Button busy={revoke.isPending} onClick={() => revoke.mutate({ id })}>
              {t("end")}
            </Button>
          )}
        </Row>
      ))}
    </Rows>
  );
}
