import Link from "next/link";
import type { ReactNode } from "react";

/** Links to the siblings of a page. */
export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { href: string; title: string; current: boolean }[];
}): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1.5">
      {tabs.map(({ href, title, current }) => (
        <Link
          key={href}
          href={href}
          scroll={false}
          aria-current={current ? "page" : undefined}
          className="rounded-full bg-well px-3 py-1.5 text-sm font-semibold aria-[current]:bg-accent aria-[current]:text-on-accent"
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}
