import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LEVEL_IDS, LEVELS, levelTitle, UNDO_DEPTH } from "@/games/2048/levels";
import { useFormat } from "../../_text/useFormat";
import { LETTERS } from "./input";
import { labelOf } from "./keyboard";
import { MoveKeys, useKeyboardLayout } from "./Keys";

const kbd = (key: ReactNode): ReactNode => <kbd>{key}</kbd>;

export default function HowToPlay(): ReactNode {
  const t = useTranslations("2048.rules");
  const format = useFormat();
  const layout = useKeyboardLayout();
  return (
    <>
      <p>{t("sliding")}</p>
      <p>{t("newTiles")}</p>
      <h2>{t("levels.title")}</h2>
      <ul>
        {LEVEL_IDS.map((level) => (
          <li key={level}>{t("levels.goal", { level: format.phrase(levelTitle(level)), goal: LEVELS[level].goal })}</li>
        ))}
      </ul>
      <h2>{t("controls.title")}</h2>
      <ul>
        <li>{t.rich("controls.move", { keys: () => <MoveKeys layout={layout} /> })}</li>
        <li>{t.rich("controls.reset", { key: labelOf(layout, "reset"), kbd })}</li>
        <li>{t.rich("controls.save", { key: labelOf(layout, "save"), kbd })}</li>
        <li>{t("controls.end")}</li>
      </ul>
      <h2>{t("saving.title")}</h2>
      <p>{t("saving.slot")}</p>
      <p>{t("saving.ranking")}</p>
      <p>{t("saving.files")}</p>
      <h2>{t("practice.title")}</h2>
      <ul>
        <li>{t.rich("practice.aids", { undoKey: LETTERS.undo, hintKey: LETTERS.hint, undos: UNDO_DEPTH, kbd })}</li>
        <li>{t("practice.review")}</li>
      </ul>
      <h2>{t("daily.title")}</h2>
      <p>{t("daily.text")}</p>
      <h2>{t("races.title")}</h2>
      <ul>
        <li>{t("races.start")}</li>
        <li>{t("races.winning")}</li>
        <li>{t("races.stuck")}</li>
        <li>{t("races.rivals")}</li>
        <li>{t("races.rating")}</li>
      </ul>
      <h2>{t("tips.title")}</h2>
      <ul>
        <li>{t("tips.corner")}</li>
        <li>{t("tips.wall")}</li>
        <li>{t("tips.directions")}</li>
      </ul>
    </>
  );
}
