import Link from "next/link";
import type { ReactNode } from "react";

/** Each is an address, or nothing where there is no such page to go to. */
export function Pager({ first, next }: Record<"first" | "next", string | false | null | undefined>): ReactNode {
  return (
    <div className="flex gap-2">
      {first && (
        <Link href={first} className="button">
          Back to the top
        </Link>
      )}
      {next && (
        <Link href={next} className="button ml-auto">
          Next page
        </Link>
      )}
    </div>
  );
}
