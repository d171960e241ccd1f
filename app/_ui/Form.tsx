import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { useRef, type ReactNode } from "react";
import { useHydrated } from "../_lib/browser";
import { useFormat } from "../_text/useFormat";
import { Problem } from "./Problem";

interface Props<Name extends string> {
  /** The label of its button. */
  submit: string;
  /** Takes the fields by name. It rejects with a call's error, or resolves to a problem of its own or to nothing. */
  onSubmit: (fields: Record<Name, string>) => Promise<string | void>;
  className?: string;
  children: ReactNode;
}

/** A form that shows what went wrong, and keeps what was typed. */
export function Form<Name extends string>({ submit, onSubmit, className, children }: Props<Name>): ReactNode {
  const format = useFormat();
  const hydrated = useHydrated();
  // `isPending` is set only by the next render, which a second press can beat.
  const sending = useRef(false);
  const send = useMutation({
    meta: { showsItsError: true },
    mutationFn: async (form: FormData) => (await onSubmit(Object.fromEntries(form) as Record<Name, string>)) ?? null,
    onSettled: () => (sending.current = false),
  });
  const problem = send.error ? format.error(send.error) : send.data;
  return (
    <form
      method="post"
      className={clsx("grid grid-cols-1 gap-4", className)}
      onSubmit={(event) => {
        event.preventDefault();
        if (sending.current) return;
        sending.current = true;
        send.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <Problem>{problem}</Problem>
      <button className="button primary" disabled={!hydrated} aria-disabled={!hydrated || send.isPending}>
        {submit}
      </button>
    </form>
  );
}
