import { useCallback, useEffect, useEffectEvent, useLayoutEffect, useState, useSyncExternalStore } from "react";

/** Facts that only the browser knows. Each is false in the server's HTML and during hydration. */

function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (notify: () => void) => {
      const media = matchMedia(query);
      media.addEventListener("change", notify);
      return () => media.removeEventListener("change", notify);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => false,
  );
}

export function useHydrated(): boolean {
  return useMedia("all");
}

/** The `wide` variant of the stylesheet. */
export function useWide(): boolean {
  return useMedia("(min-width: 900px), (min-width: 560px) and (max-height: 500px)");
}

export function useReducedMotion(): boolean {
  return useMedia("(prefers-reduced-motion: reduce)");
}

/** Milliseconds since a `performance.now()` reading, kept current. Zero for null. */
export function useElapsed(since: number | null): number {
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (since === null) return;
    const timer = setInterval(() => setNow(performance.now()), 200);
    return () => clearInterval(timer);
  }, [since]);
  return since === null ? 0 : Math.max(0, now - since);
}

/**
 * Keys pressed anywhere on the page, except in a text field or dialog, or unless asked for with Ctrl, Alt or Meta. A
 * handler returns true for a key that it has used.
 */
export function useGameKeys(handle: (event: KeyboardEvent) => boolean, { withModifiers = false } = {}): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const taken = event.target instanceof Element && event.target.closest("input, textarea, select, [role$=dialog]");
    const modified = event.ctrlKey || event.altKey || event.metaKey;
    if (!taken && (withModifiers || !modified) && handle(event)) event.preventDefault();
  });
  // Before the board is painted, since a key pressed at its first sight must not be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}

/** For a dialog that has no trigger of its own: gives the focus back to whatever had it when the dialog opened. */
export function useReturnFocus(): (event: Event) => void {
  const [opener] = useState(() => (typeof document === "undefined" ? null : document.activeElement));
  return (event) => {
    event.preventDefault();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
