import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import type { Socket } from "node:net";

/** Readings from Linux's /proc. */

const TICK_MS = 10;

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    // The process has just ended.
    return "";
  }
}

function childrenOf(pid: number): number[] {
  return read(`/proc/${pid}/task/${pid}/children`).split(" ").filter(Boolean).map(Number);
}

/** A process and all that it has started, parents first. */
export function family(pid: number): number[] {
  return [pid, ...childrenOf(pid).flatMap(family)];
}

/** Of a process and all that it has started. */
export function cpuMs(pid: number): number {
  const ticks = read(`/proc/${pid}/stat`).split(") ").at(-1)?.split(" ").slice(11, 15) ?? [];
  return sum(ticks.map(Number)) * TICK_MS + sum(childrenOf(pid).map(cpuMs));
}

/** Resident now, or at its highest. */
export function residentMb(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(`/proc/${pid}/status`))?.[1]) * 1024) / 1e6;
}

const sockets: Socket[] = [];
subscribe("net.client.socket", (opened) => sockets.push((opened as { socket: Socket }).socket));

/** Sent and received by all of this process's clients, in TCP payloads. */
export function wireBytes(): number {
  return sum(sockets.map(({ bytesRead, bytesWritten }) => bytesRead + bytesWritten));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
