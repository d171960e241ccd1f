"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Message } from "./_ui/Message";

export default function Failed(): ReactNode {
  const t = useTranslations("common.failure");
  return (
    <Message title={t("title")} text={t("text")}>
      <button className="button primary" onClick={() => location.reload()}>
        {t("retry")}
      </button>
    </Message>
  );
}
