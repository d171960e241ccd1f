import { createContext, useContext } from "react";

export type Viewer = { name: string } | null;

export const ViewerContext = createContext<Viewer>(null);

export function useViewer(): Viewer {
  return useContext(ViewerContext);
}
