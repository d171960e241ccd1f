import { useEffect, useEffectEvent, type ReactNode } from "react";
import { useGameKeys } from "../../_lib/useGameKeys";
import { useStored } from "../../_lib/useStored";
import type { Command } from "./input";
import { labelOf, learn, NAMED_KEYS, QWERTY } from "./keyboard";

type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Only some browsers tell the layout, and none on plain HTTP, so it is also learnt from the keys pressed. */
export function useKeyboardLayout(): string {
  const [layout, setLayout] = useStored("2048-layout", QWERTY);
  const onMap = useEffectEvent((keys: Map<string, string>) => {
    const told = NAMED_KEYS.map((code) => keys.get(code)?.toUpperCase()).join("");
    if (told.length === NAMED_KEYS.length) setLayout(told);
  });
  useEffect(() => {
    (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
      (keys) => onMap(keys),
      () => undefined,
    );
  }, []);
  useGameKeys((event) => {
    const learnt = event.shiftKey ? layout : learn(layout, event);
    if (learnt !== layout) setLayout(learnt);
    return false;
  });
  return layout;
}

export function MoveKeys({ layout }: { layout: string }): ReactNode {
  return (
    <>
      <kbd>{layout[0]}</kbd> <kbd>{layout[1]}</kbd> <kbd>{layout[2]}</kbd> <kbd>{layout[3]}</kbd>
    </>
  );
}

/** For a button, on a screen wide enough to have a keyboard. */
export function Shortcut({ layout, command }: { layout: string; command: Command }): ReactNode {
  return (
    <kbd className="ms-1 hidden roomy:inline" aria-hidden>
      {labelOf(layout, command)}
    </kbd>
  );
}
