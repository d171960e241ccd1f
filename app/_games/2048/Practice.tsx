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
  const usable = ready && !stuck;
  const playing = engine.playing && !stuck;
  return (
    <div role="group" aria-label="Practice" className="grid grid-cols-4 gap-1.5">
      <button className="button action" aria-disabled={!ready || undos === 0} onClick={() => run("undo")}>
        <Undo2 aria-hidden /> Undo <Shortcut layout={layout} command="undo" />
      </button>
      <button className="button action" aria-disabled={!usable} onClick={() => run("hint")}>
        <Lightbulb aria-hidden /> Hint <Shortcut layout={layout} command="hint" />
      </button>
      <button
        className="button action"
        aria-label={playing ? "Stop the engine" : "Let the engine play"}
        aria-disabled={!usable}
        onClick={() => usable && engine.setPlaying(!playing)}
      >
        {playing ? <Pause aria-hidden /> : <Play aria-hidden />} {playing ? "Stop" : "Engine"}
      </button>
      <button className="button action" aria-label={`The engine’s pace: ${engine.pace}`} onClick={engine.nextPace}>
        <Gauge aria-hidden /> {engine.pace}
      </button>
    </div>
  );
}
