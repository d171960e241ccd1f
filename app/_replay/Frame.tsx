import type { ReactNode } from "react";

/** A board at one moment of a replay, with a sentence on what has just happened. */
export function Frame({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <figure>
      <div className="@container relative aspect-square">{children}</div>
      <figcaption role="status" className="mt-2 min-h-10 text-center text-sm leading-5">
        {caption}
      </figcaption>
    </figure>
  );
}
