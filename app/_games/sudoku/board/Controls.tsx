import clsx from "clsx";
import { Eraser, Redo2, Settings2, Undo2, type LucideIcon } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import type { Pen } from "./keys";
import { Pad } from "./Pad";
import type { Desk } from "./useDesk";

const Settings = dynamic(() => import("./Settings"));

export const CONTROLS_HEIGHT = "6rem";

const TOOL = "button h-9 min-h-0 min-w-0 flex-auto gap-1 px-0 text-sm";

const PENS: { pen: Pen; name: string; short: string; key: string; sample: ReactNode }[] = [
  {
    pen: "digit",
    name: "Digit",
    short: "Digit",
    key: "Z",
    sample: <span className="m-auto text-sm leading-none">5</span>,
  },
  {
    pen: "corner",
    name: "Corner notes",
    short: "Corner",
    key: "X",
    sample: (
      <span className="flex w-full justify-between px-px">
        {[1, 2].map((digit) => (
          <span key={digit}>{digit}</span>
        ))}
      </span>
    ),
  },
  { pen: "center", name: "Center notes", short: "Center", key: "C", sample: <span className="m-auto">12</span> },
];

interface ToolProps {
  name: string;
  Icon: LucideIcon;
  /** Null dims the button. */
  onPress: (() => void) | null;
  /** Words beside the icon. */
  children?: ReactNode;
}

export function Tool({ name, Icon, onPress, children }: ToolProps): ReactNode {
  return (
    <button aria-label={name} title={name} aria-disabled={!onPress} className={TOOL} onClick={() => onPress?.()}>
      <Icon aria-hidden />
      {children}
    </button>
  );
}

interface Props {
  desk: Desk;
  /** A digit would be refused just now. Notes still work. */
  waiting?: boolean;
  /** The mode's own tool, and its own settings. */
  tool?: ReactNode;
  settings?: ReactNode;
}

export function Controls({ desk, waiting = false, tool, settings }: Props): ReactNode {
  const { open, pen, run } = desk;
  const [setting, setSetting] = useState(false);
  return (
    <div className="@container grid gap-2">
      <Pad
        cells={desk.cells}
        idle={!open || (waiting && pen === "digit")}
        held={desk.habits.digitFirst ? desk.held : undefined}
        small={pen !== "digit"}
        onDigit={desk.pressDigit}
      />
      <div role="group" aria-label="Tools" className="flex gap-1">
        {PENS.map(({ pen: own, name, short, key, sample }) => (
          <button
            key={own}
            aria-label={name}
            title={`${name} (${key})`}
            aria-pressed={own === pen}
            aria-disabled={!open}
            className={clsx(TOOL, own === pen && "primary")}
            onClick={() => run({ type: "pen", pen: own })}
          >
            <span aria-hidden className="flex size-5 rounded-sm border border-current text-[0.5rem] leading-[0.55rem]">
              {sample}
            </span>
            <span className="@max-lg:hidden">{short}</span>
          </button>
        ))}
        <Tool name="Erase" Icon={Eraser} onPress={open ? () => run({ type: "erase" }) : null} />
        <Tool name="Undo" Icon={Undo2} onPress={open ? desk.undo : null} />
        <Tool name="Redo" Icon={Redo2} onPress={open ? desk.redo : null} />
        {tool}
        <Tool name="Board settings" Icon={Settings2} onPress={() => setSetting(true)} />
      </div>
      {setting && (
        <Settings desk={desk} onClose={() => setSetting(false)}>
          {settings}
        </Settings>
      )}
    </div>
  );
}
