import { useTranslations } from "next-intl";
import { X } from "lucide-react";
import { Dialog, Portal } from "radix-ui";
import { useState, type ReactNode } from "react";

/** Lifts a dialog out of any box that would confine it, but not out of the page that gives it its accent. */
export function OverPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Portal.Root container={document.querySelector("main")} className="contents">
      {children}
    </Portal.Root>
  );
}

export function CloseButton(): ReactNode {
  const t = useTranslations("common");
  return (
    <Dialog.Close aria-label={t("close")} className="rounded-lg p-2.5">
      <X className="size-5" aria-hidden />
    </Dialog.Close>
  );
}

/** For a dialog that has no trigger of its own: gives the focus back to whatever had it when the dialog opened. */
export function useReturnFocus(): (event: Event) => void {
  const [opener] = useState(() => document.activeElement);
  return (event) => {
    event.preventDefault();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}
