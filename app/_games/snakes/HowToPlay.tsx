import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SWITCH_IDS } from "@/games/snakes/house";
import { b, kbd, linkTo } from "../../_text/tags";
import { editorPath } from "./paths";

export default function HowToPlay(): ReactNode {
  const t = useTranslations("snakes.rules");
  const shared = useTranslations("snakes.shared");
  const titles = useTranslations("snakes.about.summary.houseRules");
  const houseRules = [
    ...(["bounce", "win"] as const).map((id) => ({
      title: titles(id),
      explanation: shared(`overshoots.${id}.explanation`),
    })),
    ...SWITCH_IDS.map((id) => ({ title: titles(id), explanation: shared(`switches.${id}.explanation`) })),
  ];
  return (
    <>
      <p>{t("aim")}</p>
      <ul>
        <li>{t("ladder")}</li>
        <li>{t("snake")}</li>
        <li>{t("chain")}</li>
        <li>{t("winning")}</li>
      </ul>
      <p>{t("players")}</p>
      <h2>{t("controls.title")}</h2>
      <p>{t.rich("controls.text", { kbd })}</p>
      <h2>{t("house.title")}</h2>
      <ul>
        {houseRules.map(({ title, explanation }) => (
          <li key={title}>{t.rich("house.rule", { title, explanation, b })}</li>
        ))}
      </ul>
      <p>{t("house.combined")}</p>
      <h2>{t("chances.title")}</h2>
      <p>{t("chances.text")}</p>
      <h2>{t("boards.title")}</h2>
      <p>
        {t.rich("boards.text", {
          link: linkTo(editorPath()),
        })}
      </p>
      <p>{t("boards.ranking")}</p>
    </>
  );
}
