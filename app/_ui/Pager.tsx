import { useTranslations } from "next-intl";
import Link from "next/link";
import type { ReactNode } from "react";

/** Each is an address, or nothing where there is no such page to go to. */
export function Pager({ first, next }: Record<"first" | "next", string | false | null | undefined>): ReactNode {
  const t = useTranslations("common.pager");
  return (
    <div className="flex flex-wrap gap-2">
      {first && (
        <Link href={first} className="button">
          {t("first")}
        </Link>
      )}
      {next && (
        <Link href={next} className="button ms-auto">
          {t("next")}
        </Link>
      )}
    </div>
  );
}
