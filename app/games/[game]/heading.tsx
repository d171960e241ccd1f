import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { About } from "@/app/_catalog/about";
import { findGame } from "@/app/_catalog/catalog";

export interface GameParams {
  params: Promise<{ game: string }>;
}

export async function gameIn({ params }: GameParams): Promise<About> {
  return findGame((await params).game) ?? notFound();
}

export function Heading({ game: { Art }, children }: { game: About; children: ReactNode }): ReactNode {
  return (
    <div className="mb-6 flex items-center gap-4">
      <Art className="size-14 shrink-0 -rotate-3" />
      <h1 className="min-w-0 text-3xl wrap-anywhere md:text-4xl">{children}</h1>
    </div>
  );
}
