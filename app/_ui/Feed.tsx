import type { ReactNode } from "react";

/** A list that grows at the bottom, and stays there unless the reader has scrolled up. */
export function Feed({ label, empty, children }: { label: string; empty: string; children: ReactNode[] }): ReactNode {
  return (
    <div
      role="log"
      aria-label={label}
      tabIndex={0}
      className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto px-4 py-2 text-sm -outline-offset-2"
    >
      {children.length > 0 ? (
        <ol className="mb-auto space-y-1 wrap-anywhere">{children}</ol>
      ) : (
        <p className="m-auto text-soft">{empty}</p>
      )}
    </div>
  );
}
