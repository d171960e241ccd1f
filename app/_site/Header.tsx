"use client";

import { CircleUserRound, Dice3 } from "lucide-react";
import Link from "next/link";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { AUTH_PAGES, playerPath, signInPath } from "../_lib/paths";
import { useViewer } from "../_lib/viewer";
import { InboxLink } from "./InboxLink";

const SECTIONS = [
  { href: "/lobbies", label: "Lobbies" },
  { href: "/rankings", label: "Rankings" },
];

export function Header(): ReactNode {
  const viewer = useViewer();
  const path = usePathname();
  const search = useSearchParams().toString();
  const here = search ? `${path}?${search}` : path;
  const signingIn = AUTH_PAGES.some((page) => page === path);
  return (
    <header className="h-(--header) border-b border-line">
      <nav aria-label="Site" className="flex h-full items-center gap-0.5 px-2.5 md:gap-3 md:px-6">
        <Link href="/" className="mr-1 flex items-center gap-1.5 font-display text-xl font-bold md:mr-4 md:text-2xl">
          <Dice3 className="size-6 -rotate-12 text-accent max-[22rem]:hidden" aria-hidden />
          Parlor
        </Link>
        {SECTIONS.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={path === href ? "page" : undefined}
            className="rounded-md px-1.5 py-2 text-sm font-semibold text-soft hover:text-ink aria-[current]:text-ink md:text-base"
          >
            {label}
          </Link>
        ))}
        {viewer && <InboxLink />}
        {viewer && (
          <Link
            href={playerPath(viewer.name)}
            prefetch={false}
            className="flex min-w-0 items-center gap-1.5 rounded-md p-1.5 font-semibold max-sm:shrink-0"
          >
            <CircleUserRound className="size-6 shrink-0" aria-hidden />
            <bdi className="truncate max-sm:sr-only">{viewer.name}</bdi>
          </Link>
        )}
        {!viewer && !signingIn && (
          <Link href={signInPath(here)} className="button ml-auto min-h-8 px-2.5 text-sm">
            Sign in
          </Link>
        )}
      </nav>
    </header>
  );
}
