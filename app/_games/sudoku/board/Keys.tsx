import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function Keys(): ReactNode {
  const t = useTranslations("sudoku.shared.keys");
  const [shift, ctrl] = [t("names.shift"), t("names.ctrl")];
  const shortcuts = [
    { action: "move", keys: [t("names.arrows")] },
    { action: "digit", keys: ["1–9"] },
    { action: "corner", keys: [shift, "1–9"] },
    { action: "center", keys: [ctrl, "1–9"] },
    { action: "pen", keys: ["Z", "X", "C"] },
    { action: "erase", keys: [t("names.delete")] },
    { action: "undo", keys: [ctrl, "Z"] },
    { action: "fill", keys: ["F"] },
    { action: "hint", keys: ["H"] },
    { action: "pause", keys: ["P"] },
  ] as const;
  return (
    <dl aria-label={t("label")} className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1.5 text-sm text-soft">
      {shortcuts.map(({ action, keys }) => (
        <div key={action} className="contents">
          <dt className="flex items-start gap-1">
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{t(`actions.${action}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
