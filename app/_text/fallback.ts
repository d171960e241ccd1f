import type { Catalog } from "@/messages/phrase";

/**
 * For the page that is shown when the layout, which sends the messages, has failed. Every page carries it, so these few
 * are copied from the catalog and not imported. Their type keeps them the same.
 */
export const FALLBACK_MESSAGES: { common: Pick<Catalog["common"], "siteName" | "failure"> } = {
  common: {
    siteName: "Parlor",
    failure: {
      title: "That did not work",
      text: "The page could not be shown. Your games are safe on the server.",
      retry: "Try again",
    },
  },
};
