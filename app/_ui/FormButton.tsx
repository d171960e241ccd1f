import { useState, type ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Form } from "./Form";

interface Props<Name extends string> {
  label: ReactNode;
  /** Of the dialog. */
  title: string;
  submit: string;
  /** The dialog closes once this resolves. */
  onSubmit: (fields: Record<Name, string>) => Promise<unknown>;
  className?: string;
  /** For a button that shows only an icon. */
  named?: boolean;
  children: ReactNode;
}

/** A button that opens a form in a dialog. */
export function FormButton<Name extends string>({
  label,
  title,
  submit,
  onSubmit,
  className,
  named,
  children,
}: Props<Name>): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button className={className} aria-label={named ? title : undefined} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <Form<Name> submit={submit} onSubmit={(fields) => onSubmit(fields).then(close)}>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
