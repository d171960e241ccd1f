import { useCallback, useMemo, useState } from "react";
import { refusalOf, trpc } from "./trpc";

/** Whole numbers by key. In a patch, 0 deletes. */
export type Notes = Partial<Record<number, number>>;

const RESEND_MS = 1000;

interface SavedNotes {
  notes: Notes;
  note: (patch: Notes) => void;
  /** Takes the notes as the server has them. */
  receive: (notes: Notes) => void;
}

/** A change shows at once, and lies over the server's notes until they hold it. One patch is under way at a time. */
export function useNotes(id: string): SavedNotes {
  const { client } = trpc.useUtils();
  const [stored, setStored] = useState<Notes>({});
  const [unsaved, setUnsaved] = useState<Notes[]>([]);

  const [save] = useState(() => {
    const waiting: Notes[] = [];
    async function send(): Promise<void> {
      while (waiting.length > 0) {
        const count = waiting.length;
        try {
          setStored(
            await client.match.note.mutate({ id, notes: Object.assign({}, ...waiting) as Record<string, number> }),
          );
        } catch (error) {
          if (!refusalOf(error)) {
            await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
            continue;
          }
        }
        waiting.splice(0, count);
        setUnsaved([...waiting]);
      }
    }
    return (patch: Notes): void => {
      if (waiting.push(patch) === 1) void send();
      setUnsaved([...waiting]);
    };
  });

  return {
    notes: useMemo(() => {
      const merged = Object.assign({}, stored, ...unsaved) as Notes;
      return Object.fromEntries(Object.entries(merged).filter(([, value]) => value));
    }, [stored, unsaved]),
    note: useCallback((patch) => void (Object.keys(patch).length > 0 && save(patch)), [save]),
    receive: setStored,
  };
}
