import type { Mode } from "../contract";
import { snakes } from "./mode";

export const snakesModes: Mode[] = [snakes];
