import type { ReactNode } from "react";

/** A card of rows, each with its text first and its buttons after. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className="card divide-y divide-line">
      {children}
    </ul>
  );
}

export function Row({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 p-4">
      <div className="min-w-0 flex-1 basis-40 wrap-anywhere">
        <div className="font-semibold">{title}</div>
        {detail && <div className="text-sm text-soft">{detail}</div>}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">{children}</div>
    </li>
  );
}
