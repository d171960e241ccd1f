import type { DOMAttributes } from "react";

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
