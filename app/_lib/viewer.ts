import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { createContext, useContext } from "react";
import { toast } from "sonner";
import { reopenSocket } from "./connection";
import { signInPath } from "./paths";
import { trpc, type Outputs } from "./trpc";

export type Viewer = Outputs["account"]["me"];

export const ViewerContext = createContext<Viewer>(null);

export function useViewer(): Viewer {
  return useContext(ViewerContext);
}

/** Runs an action as a player: a visitor becomes a guest first, or is sent to sign in where there are no guests. */
export function useAsPlayer(): (action: () => void) => void {
  const viewer = useViewer();
  const router = useRouter();
  const utils = trpc.useUtils();
  const enter = useMutation({
    async mutationFn(action: () => void) {
      const { signIn } = await import("next-auth/react");
      const result = await signIn("guest", { redirect: false });
      if (!result?.ok || result.error) {
        toast(result?.error ?? "Sign in to play.");
        return router.push(signInPath(location.pathname + location.search));
      }
      reopenSocket();
      utils.account.me.setData(undefined, await utils.client.account.me.query());
      action();
    },
  });
  return (action) => {
    if (viewer) action();
    else if (!enter.isPending) enter.mutate(action);
  };
}
