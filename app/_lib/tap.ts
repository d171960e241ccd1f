import { useRef, useState, type DOMAttributes } from "react";
import type { Refusal } from "@/games/contract";

/** The usual limit of a double click. */
const DOUBLE_TAP_MS = 500;

interface RepeatGuard {
  /** Calls `send`, unless the same action was sent a moment ago. */
  once: (action: unknown, send: () => Promise<Refusal | null>) => Promise<Refusal | null>;
  guarding: boolean;
}

/** The moment is counted from the answer, since on a slow line that is when the turn changes under the finger. */
export function useRepeatGuard(): RepeatGuard {
  const last = useRef<{ text: string } | null>(null);
  const [guarding, setGuarding] = useState(false);

  async function once(action: unknown, send: () => Promise<Refusal | null>): Promise<Refusal | null> {
    const press = { text: JSON.stringify(action) };
    if (last.current?.text === press.text) return null;
    last.current = press;
    setGuarding(true);
    const refusal = await send();
    function release(): void {
      if (last.current !== press) return;
      last.current = null;
      setGuarding(false);
    }
    setTimeout(release, refusal ? 0 : DOUBLE_TAP_MS);
    return refusal;
  }

  return { once, guarding };
}

/**
 * Handlers for a button that makes a move. It acts as the finger lifts, since the click that a browser makes of a touch
 * comes frames later, and not at all while a second finger is down.
 */
export function onTap(act: () => void): Pick<DOMAttributes<Element>, "onClick" | "onTouchEnd"> {
  return {
    onClick: act,
    onTouchEnd(event) {
      const { clientX, clientY } = event.changedTouches[0];
      const { left, right, top, bottom } = event.currentTarget.getBoundingClientRect();
      const inside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
      // The end of a scroll cannot be canceled.
      if (!inside || !event.cancelable) return;
      event.preventDefault();
      act();
    },
  };
}
