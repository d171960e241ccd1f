/** What the child says, once, to its parent. After any but "ready" it ends. */
export type Report = { state: "ready" } | { state: "created" } | { state: "damaged" | "failed"; message: string };

/** The child's exit code when the disk is full. */
export const DISK_FULL = 28;
