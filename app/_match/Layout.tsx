import { X } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";

interface Props {
  /** Above the board on a phone. With `below`, beside it on a wide screen. */
  above: ReactNode;
  board: ReactNode;
  /** Lies over the board. */
  overlay?: ReactNode;
  controls: ReactNode;
  controlsHeight: string;
  below: ReactNode;
}

/** Fills the screen, and gives the board all the room that the rest leaves. */
export function Layout({ above, board, overlay, controls, controlsHeight, below }: Props): ReactNode {
  return (
    <div className="mx-auto flex h-[calc(100dvh-var(--header))] min-h-[33rem] max-w-6xl flex-col gap-2 p-2 wide:min-h-72 wide:flex-row wide:justify-center wide:gap-6 wide:p-[min(1.25rem,2.5dvh)]">
      <div
        className="order-2 flex min-h-0 min-w-0 flex-1 items-center justify-center [container-type:size] wide:order-1 wide:items-start"
        style={{ "--controls": controlsHeight } as CSSProperties}
      >
        <div className="w-[max(var(--board),min(100cqw,22rem))] [--board:min(100cqw,100cqh-var(--controls))]">
          <div className="@container relative mx-auto aspect-square w-(--board)">
            {board}
            {overlay}
          </div>
          <div className="h-(--controls) pt-2">{controls}</div>
        </div>
      </div>
      <div className="contents wide:order-2 wide:flex wide:w-[min(22rem,42%)] wide:flex-col wide:gap-3 wide:overflow-y-auto wide:p-1">
        <div className="order-1 grid grid-cols-1 gap-2 wide:gap-3">{above}</div>
        <div className="order-3 flex flex-col gap-3 wide:flex-1">{below}</div>
      </div>
    </div>
  );
}

/** A card over the board. It is no modal: the chat stays within reach. It reaches beyond a board that a full table has
 * made small. */
export function Overlay({
  title,
  onDismiss,
  children,
}: {
  title: string;
  onDismiss?: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="absolute -inset-0.5 z-10 flex not-wide:@max-[20rem]:inset-x-[calc(50cqw-min(11rem,50vw-0.5rem))] not-wide:@max-[20rem]:-bottom-16 items-center justify-center rounded-lg bg-paper/70 p-1.5">
      <section
        aria-label={title}
        className="card relative flex max-h-full w-full max-w-md animate-[rise_250ms] flex-col gap-3 overflow-y-auto p-3 text-center shadow-xl @md:gap-4 @md:p-6"
      >
        <h2 className="px-6 text-2xl wrap-anywhere @md:text-4xl">{title}</h2>
        {children}
        {onDismiss && (
          <button
            aria-label="See the board"
            title="See the board"
            className="absolute top-1 right-1 rounded-lg p-2 text-soft"
            onClick={onDismiss}
          >
            <X className="size-5" aria-hidden />
          </button>
        )}
      </section>
    </div>
  );
}
