"use client";

import { IntlProvider } from "next-intl";
import { createContext, use, useMemo, type ReactNode } from "react";

type Namespaces = Record<string, object>;

const Inherited = createContext<Namespaces>({});

interface Props {
  locale: string;
  /** A list of namespaces, each with its name. As one string it is quicker to send than as a tree. */
  json: string;
  children: ReactNode;
}

/** Adds messages to those of the providers around it. */
export function MessagesProvider({ locale, json, children }: Props): ReactNode {
  const inherited = use(Inherited);
  const messages = useMemo(() => {
    const all = { ...inherited };
    for (const [name, added] of JSON.parse(json) as [string, object][]) all[name] = { ...all[name], ...added };
    return all;
  }, [inherited, json]);
  return (
    <Inherited value={messages}>
      <IntlProvider locale={locale} messages={messages} timeZone="UTC">
        {children}
      </IntlProvider>
    </Inherited>
  );
}
