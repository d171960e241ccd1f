import { useTranslations } from "next-intl";
import clsx from "clsx";
import { Eraser, Redo2, Settings2, Undo2, type LucideIcon } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import type { Pen } from "./keys";
import { Pad } from "./Pad";
import type { BoardInput } from "./useBoardInput";

const Settings = dynamic(() => import("./Settings"));

export const CONTROLS_HEIGHT = "6rem";

const TOOL = "button h-9 min-h-0 min-w-0 flex-auto gap-1 px-0 text-sm";

/** `sample` is the icon: a cell as the pen would write it. */
const PENS: { pen: Pen; key: string; sample: ReactNode }[] = [
  { pen: "digit", key: "Z", sample: <span className="m-auto text-sm leading-none">{5}</span> },
  {
    pen: "corner",
    key: "X",
    sample: (
      <span className="flex w-full justify-between px-px">
        {[1, 2].map((digit) => (
          <span key={digit}>{digit}</span>
        ))}
      </span>
    ),
  },
  { pen: "center", key: "C", sample: <span className="m-auto">{12}</span> },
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
  input: BoardInput;
  /** A digit would be refused just now. Notes still work. */
  waiting?: boolean;
  /** The mode's own tool, and its own settings. */
  tool?: ReactNode;
  settings?: ReactNode;
}

export function Controls({ input, waiting = false, tool, settings }: Props): ReactNode {
  const t = useTranslations("sudoku.play");
  const { enabled, pen, run } = input;
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div className="@container grid gap-2">
      <Pad
        cells={input.cells}
        idle={!enabled || (waiting && pen === "digit")}
        chosenDigit={input.preferences.digitFirst ? input.chosenDigit : undefined}
        small={pen !== "digit"}
        onDigit={input.pressDigit}
      />
      <div role="group" aria-label={t("tools.label")} className="flex gap-1">
        {PENS.map(({ pen: own, key, sample }) => (
          <button
            key={own}
            aria-label={t(`tools.pens.${own}.name`)}
            title={t("tools.withKey", { name: t(`tools.pens.${own}.name`), key })}
            aria-pressed={own === pen}
            aria-disabled={!enabled}
            className={clsx(TOOL, own === pen && "primary")}
            onClick={() => run({ type: "pen", pen: own })}
          >
            <span aria-hidden className="flex size-5 rounded-sm border border-current text-[0.5rem] leading-[0.55rem]">
              {sample}
            </span>
            <span className="@max-lg:hidden">{t(`tools.pens.${own}.short`)}</span>
          </button>
        ))}
        <Tool name={t("tools.erase")} Icon={Eraser} onPress={enabled ? () => run({ type: "erase" }) : null} />
        <Tool name={t("tools.undo")} Icon={Undo2} onPress={enabled ? input.undo : null} />
        <Tool name={t("tools.redo")} Icon={Redo2} onPress={enabled ? input.redo : null} />
        {tool}
        <Tool name={t("settings.title")} Icon={Settings2} onPress={() => setSettingsOpen(true)} />
      </div>
      {settingsOpen && (
        <Settings input={input} onClose={() => setSettingsOpen(false)}>
          {settings}
        </Settings>
      )}
    </div>
  );
}
