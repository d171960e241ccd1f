import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { CloseButton, OverPage, useReturnFocus } from "./modal";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <OverPage>
        <Radix.Overlay className="fixed inset-0 z-30 grid grid-cols-1 place-items-center bg-shade/55 p-2 sm:p-4">
          <Radix.Content
            aria-describedby={undefined}
            onCloseAutoFocus={useReturnFocus()}
            className="card flex max-h-[calc(100dvh-1rem)] w-full max-w-xl animate-[rise_150ms] flex-col"
          >
            <div className="flex items-center gap-3 border-b border-line py-1 ps-4 pe-1 sm:ps-5">
              <Radix.Title className="min-w-0 flex-1 text-xl wrap-anywhere">{title}</Radix.Title>
              <CloseButton />
            </div>
            <div className="grid grid-cols-1 gap-4 overflow-y-auto p-4 sm:p-5">{children}</div>
          </Radix.Content>
        </Radix.Overlay>
      </OverPage>
    </Radix.Root>
  );
}
