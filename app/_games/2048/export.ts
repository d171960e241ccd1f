import type { Position } from "@/games/2048/game";
import { download } from "../../_lib/download";

export async function exportSave(name: string, position: Position): Promise<void> {
  const { writeSave } = await import("@/games/2048/save-file");
  download("loadgame.txt", writeSave(name, position), "text/plain");
}
