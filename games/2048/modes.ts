import type { Mode } from "../contract";
import { race2048 } from "./race";
import { solo2048 } from "./solo";

export const modes2048: Mode[] = [solo2048, race2048];
