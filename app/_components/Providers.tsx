"use client";

import { MutationCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { useState, type ReactNode } from "react";
import { toast, Toaster } from "sonner";
import { createLink } from "../_lib/connection";
import { messageOf, trpc } from "../_lib/trpc";
import { ViewerContext, type Viewer } from "../_lib/viewer";
import { ConnectionBanner } from "./ConnectionBanner";

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      // Pages bring their data and subscriptions keep it fresh, so an older page's copy is of no use.
      queries: {
        staleTime: Infinity,
        gcTime: 0,
        retry: false,
        networkMode: "always",
        refetchOnWindowFocus: "always",
        refetchOnMount: ({ state }) => state.dataUpdateCount > 0 && "always",
      },
      // A home network with no way out counts as offline, and the site still works on it.
      mutations: { networkMode: "always" },
    },
    mutationCache: new MutationCache({
      onError(error, _input, _context, mutation) {
        if (!mutation.meta?.showsItsError) toast.error(messageOf(error));
      },
    }),
  });
}

export function Providers({ viewer, children }: { viewer: Viewer; children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  const [client] = useState(() => trpc.createClient({ links: [createLink()] }));
  return (
    <ViewerContext value={viewer}>
      <trpc.Provider client={client} queryClient={queryClient}>
        <QueryClientProvider client={queryClient}>
          {children}
          <ConnectionBanner />
          <Toaster
            position="top-center"
            toastOptions={{ style: { background: "var(--ink)", color: "var(--paper)", border: 0, font: "inherit" } }}
          />
        </QueryClientProvider>
      </trpc.Provider>
    </ViewerContext>
  );
}
