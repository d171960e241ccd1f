import clsx from "clsx";
import type { ReactNode } from "react";

/** What went wrong, if anything did. */
export function Problem({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return children ? (
    <p role="alert" className={clsx("font-medium text-danger", className)}>
      {children}
    </p>
  ) : null;
}
