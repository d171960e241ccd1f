import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export default function HowToPlay(): ReactNode {
  return <p>{useTranslations("nim.rules")("text")}</p>;
}
