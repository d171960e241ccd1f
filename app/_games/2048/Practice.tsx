import { useTranslations } from "next-intl";
import { Gauge, Lightbulb, Pause, Play, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Command } from "./input";
import { Shortcut } from "./Keys";
import type { Engine } from "./useEngine";

interface Props {
  engine: Engine;
  ready: boolean;
  /** No slide is possible, so the engine has nothing to offer. */
  stuck: boolean;
  undos: number;
  layout: string;
  run: (command: Command) => void;
}

/** The buttons that only a practice game has. */
export function Practice({ engine, ready, stuck, undos, layout, run }: Props): ReactNode {
  const t = useTranslations("2048.play.practice");
  const usable = ready && !stuck;
  const playing = engine.playing && !stuck;
  const pace = t(`paces.${engine.pace}`);
  return (
    <div role="group" aria-label={t("label")} className="grid grid-cols-[repeat(4,1fr)] gap-1.5 *:px-0.5">
      <button className="button action" aria-disabled={!ready || undos === 0} onClick={() => run("undo")}>
        <Undo2 aria-hidden /> {t("undo")} <Shortcut layout={layout} command="undo" />
      </button>
      <button className="button action" aria-disabled={!usable} onClick={() => run("hint")}>
        <Lightbulb aria-hidden /> {t("hint")} <Shortcut layout={layout} command="hint" />
      </button>
      <button
        className="button action"
        aria-label={t(playing ? "stopLabel" : "startLabel")}
        aria-disabled={!usable}
        onClick={() => usable && engine.setPlaying(!playing)}
      >
        {playing ? <Pause aria-hidden /> : <Play aria-hidden />} {t(playing ? "stop" : "start")}
      </button>
      <button className="button action" aria-label={t("paceLabel", { pace })} onClick={engine.nextPace}>
        <Gauge aria-hidden /> {pace}
      </button>
    </div>
  );
}
