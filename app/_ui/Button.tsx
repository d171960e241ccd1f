"use client";

import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useHydrated } from "../_lib/browser";

/** Disabled until the page is hydrated, so that no press is lost. While `busy` it does nothing, but keeps the focus. */
export function Button({
  busy,
  className,
  onClick,
  ...rest
}: ComponentProps<"button"> & { busy?: boolean }): ReactNode {
  const hydrated = useHydrated();
  return (
    <button
      type="button"
      {...rest}
      className={clsx("button", className)}
      disabled={!hydrated}
      aria-disabled={busy || undefined}
      onClick={busy ? undefined : onClick}
    />
  );
}
