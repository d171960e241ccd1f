import { useTranslations } from "next-intl";
import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import type { Outputs } from "../_lib/trpc";
import { useAsPlayer, useViewer } from "../_lib/viewer";
import { Button } from "../_ui/Button";

interface Props {
  policy: Outputs["account"]["doors"];
  returnTo: string;
}

/** Signing in without a password: through another site, or as a guest. */
export function OtherSignIns({ policy, returnTo }: Props): ReactNode {
  const t = useTranslations("auth.form");
  const asPlayer = useAsPlayer();
  const offerGuest = useViewer() === null && policy.guests;
  return (
    <div className="mt-4 grid gap-2 empty:hidden">
      {policy.providers.map(({ id, name }) => (
        <Button key={id} onClick={() => void signIn(id, { callbackUrl: returnTo })}>
          {t("continueWith", { provider: name })}
        </Button>
      ))}
      {offerGuest && <Button onClick={() => asPlayer(() => location.replace(returnTo))}>{t("playAsGuest")}</Button>}
    </div>
  );
}
