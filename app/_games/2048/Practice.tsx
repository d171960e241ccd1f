import { Gauge, Lightbulb, Pause, Play, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Command } from "./input";
import { Shortcut } from "./Keys";
import type { Engine } from "./useEngine";

interface Props {
  engine: Engine;
  ready: boolean;
  undos: number;
  layout: string;
  run: (command: Command) => void;
}

/** The buttons that only a practice game has. */
export function Practice({ engine, ready, undos, layout, run }: Props): ReactNode {
  return (
    <div role="group" aria-label="Practice" className="grid grid-cols-4 gap-1.5">
      <button className="button action" aria-disabled={!ready || undos === 0} onClick={() => run("undo")}>
        <Undo2 aria-hidden /> Undo <Shortcut layout={layout} command="undo" />
      </button>
      <button className="button action" aria-disabled={!ready} onClick={() => run("hint")}>
        <Lightbulb aria-hidden /> Hint <Shortcut layout={layout} command="hint" />
      </button>
      <button
        className="button action"
        aria-label={engine.playing ? "Stop the engine" : "Let the engine play"}
        aria-disabled={!ready}
        onClick={() => ready && engine.setPlaying(!engine.playing)}
      >
        {engine.playing ? <Pause aria-hidden /> : <Play aria-hidden />} {engine.playing ? "Stop" : "Engine"}
      </button>
      <button className="button action" aria-label={`The engine’s pace: ${engine.pace}`} onClick={engine.nextPace}>
        <Gauge aria-hidden /> {engine.pace}
      </button>
    </div>
  );
}
