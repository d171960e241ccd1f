import { grade } from "@/games/sudoku/engine/grade";
import { gridOf } from "@/games/sudoku/grid";

addEventListener("message", ({ data }: MessageEvent<string>) => postMessage(grade(gridOf(data))));
