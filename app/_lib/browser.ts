import { useSyncExternalStore } from "react";

/** Facts that only the browser knows. Each is false in the server's HTML and during hydration. */

function mediaHook(query: string): () => boolean {
  const media = typeof window === "undefined" ? null : matchMedia(query);
  function subscribe(notify: () => void): () => void {
    media?.addEventListener("change", notify);
    return () => media?.removeEventListener("change", notify);
  }
  const matches = (): boolean => media?.matches ?? false;
  return function useMedia() {
    return useSyncExternalStore(subscribe, matches, () => false);
  };
}

export const useHydrated = mediaHook("all");

/** The `roomy` variant of the stylesheet. */
export const useRoomy = mediaHook("(min-width: 900px) and (min-height: 501px)");

export const useReducedMotion = mediaHook("(prefers-reduced-motion: reduce)");
