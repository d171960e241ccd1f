import { getLocale, getTranslations } from "next-intl/server";
import { createFormat, type Format, type Translate } from "@/messages/format";

/** `useFormat`, for async server components. */
export async function getFormat(): Promise<Format> {
  return createFormat(await getLocale(), (await getTranslations()) as unknown as Translate);
}
