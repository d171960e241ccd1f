import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { copyWithNotice } from "../_lib/share";
import { Button } from "../_ui/Button";

export function RecoveryCode({ code, busy, onDone }: { code: string; busy?: boolean; onDone: () => void }): ReactNode {
  return (
    <>
      <p className="text-soft">
        If you forget your password, this code sets a new one. Keep it somewhere safe: it is not shown again.
      </p>
      <output
        aria-label="Recovery code"
        className="rounded-lg bg-well px-1 py-3 text-center font-mono text-lg font-bold select-all"
      >
        {code}
      </output>
      <div className="flex justify-between gap-2">
        <Button onClick={() => void copyWithNotice(code, "Code")}>
          <Copy aria-hidden /> Copy
        </Button>
        <button className="button primary" autoFocus aria-disabled={busy} onClick={onDone}>
          I have saved it
        </button>
      </div>
    </>
  );
}
