import { Dialog } from "radix-ui";
import type { ReactNode } from "react";
import { CloseButton } from "./modal";

interface Props {
  title: string;
  /** What the drawer covers and the player must not miss. */
  aside?: string;
  trigger: ReactNode;
  children: ReactNode;
}

export function Drawer({ title, aside, trigger, children }: Props): ReactNode {
  return (
    <Dialog.Root>
      <Dialog.Trigger asChild>{trigger}</Dialog.Trigger>
      <Dialog.Overlay className="fixed inset-0 z-30 bg-shade/45" />
      <Dialog.Content
        aria-describedby={undefined}
        className="fixed inset-x-0 bottom-0 z-40 flex h-[62dvh] animate-[rise_150ms] flex-col rounded-t-2xl bg-card low:h-[85dvh]"
      >
        <div className="flex items-center gap-3 border-b border-line py-1 ps-4 pe-1">
          <Dialog.Title className="text-lg">{title}</Dialog.Title>
          <span className="min-w-0 flex-1 text-sm leading-tight wrap-anywhere font-semibold text-accent">{aside}</span>
          <CloseButton />
        </div>
        {children}
      </Dialog.Content>
    </Dialog.Root>
  );
}
