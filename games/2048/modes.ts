import type { Mode } from "../contract";
import { solo2048 } from "./solo";

export const modes2048: Mode[] = [solo2048];
