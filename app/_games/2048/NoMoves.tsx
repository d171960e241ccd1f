import { useTranslations } from "next-intl";
import { X } from "lucide-react";
import { useState, type ReactNode } from "react";

/** Over a practice board that is full, which waits for the player to take the move back or to accept it. */
export function NoMoves({ onUndo, onEnd }: { onUndo: () => void; onEnd: () => void }): ReactNode {
  const t = useTranslations("2048.play");
  const common = useTranslations("common");
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div className="absolute inset-0 grid place-items-center">
      <section aria-label={t("noMoves.title")} className="card relative grid animate-[rise_250ms] gap-2 p-4 shadow-xl">
        <h2 className="px-7 text-center text-xl @md:text-3xl">{t("noMoves.title")}</h2>
        <button className="button primary whitespace-normal" onClick={onUndo}>
          {t("buttons.takeBack")}
        </button>
        <button className="button" onClick={onEnd}>
          {t("noMoves.seeResult")}
        </button>
        <button
          aria-label={common("seeBoard")}
          title={common("seeBoard")}
          className="absolute top-1 end-1 rounded-lg p-2 text-soft"
          onClick={() => setDismissed(true)}
        >
          <X className="size-5" aria-hidden />
        </button>
      </section>
    </div>
  );
}
