import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { catalogOf, type Tree } from "./catalogs";
import { MessagesProvider } from "./MessagesProvider";

/**
 * Sends the browser the messages that the client components inside it use: those of each namespace, such as "match" or
 * "sudoku.play". Server components need none sent.
 */
export async function Messages({ of, children }: { of: string[]; children: ReactNode }): Promise<ReactNode> {
  const locale = await getLocale();
  const catalog: Tree<unknown> = catalogOf(locale);
  const picked = of.map((path) => {
    const [outer, inner] = path.split(".") as [string, string?];
    return [outer, inner ? { [inner]: (catalog[outer] as Tree<unknown> | undefined)?.[inner] } : catalog[outer]];
  });
  return (
    <MessagesProvider locale={locale} json={JSON.stringify(picked)}>
      {children}
    </MessagesProvider>
  );
}
