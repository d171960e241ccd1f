import { useTranslations } from "next-intl";
import { AlertDialog } from "radix-ui";
import type { ReactNode } from "react";
import { OverPage, useReturnFocus } from "./modal";

interface Props {
  title: string;
  children: ReactNode;
  /** The label of the button that goes ahead. */
  yes: string;
  no?: string;
  onYes: () => void;
  /** Called after either answer. */
  onClose: () => void;
}

/** A question, open for as long as it is rendered. */
export function Confirm({ title, children, yes, no, onYes, onClose }: Props): ReactNode {
  const t = useTranslations("common");
  return (
    <AlertDialog.Root open onOpenChange={onClose}>
      <OverPage>
        <AlertDialog.Overlay className="fixed inset-0 z-30 bg-shade/55" />
        <AlertDialog.Content
          onCloseAutoFocus={useReturnFocus()}
          className="card fixed inset-x-4 top-1/2 z-40 mx-auto max-w-sm -translate-y-1/2 p-5"
        >
          <AlertDialog.Title className="text-xl">{title}</AlertDialog.Title>
          <AlertDialog.Description className="mt-2 text-soft">{children}</AlertDialog.Description>
          <div className="mt-5 flex flex-wrap justify-end gap-2">
            <AlertDialog.Cancel className="button">{no ?? t("keepPlaying")}</AlertDialog.Cancel>
            <AlertDialog.Action className="button primary" onClick={onYes}>
              {yes}
            </AlertDialog.Action>
          </div>
        </AlertDialog.Content>
      </OverPage>
    </AlertDialog.Root>
  );
}
