import { Copy } from "lucide-react";
import { useContext, type ReactNode } from "react";
import { copyWithNotice, SharedAddressContext } from "../_lib/share";
import { Button } from "../_ui/Button";

export interface Invitation {
  link: string;
  /** The address of an image of the link. */
  qr: string;
}

export function Invite({ link, qr, code }: Invitation & { code: string }): ReactNode {
  const { thisComputerOnly } = useContext(SharedAddressContext);
  return (
    <div className="flex flex-wrap items-start justify-center gap-4">
      <div className="min-w-0 flex-1 basis-64">
        <label htmlFor="invite" className="font-semibold">
          Invite a friend with this link
        </label>
        <div className="mt-1.5 flex gap-2">
          <input
            id="invite"
            className="field min-w-0"
            readOnly
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button onClick={() => void copyWithNotice(link, "Link")}>
            <Copy aria-hidden /> Copy
          </Button>
        </div>
        <p className="mt-3 text-soft">
          Or they enter this code under Lobbies:{" "}
          <b className="text-xl tracking-widest whitespace-nowrap text-ink select-all">{code}</b>
        </p>
        {thisComputerOnly && (
          <p className="mt-2 text-sm text-soft">
            It works on this computer only. To let phones join, start Parlor with{" "}
            <code className="whitespace-nowrap">--host 0.0.0.0</code>.
          </p>
        )}
      </div>
      {!thisComputerOnly && (
        <img src={qr} alt="A QR code of the link" className="size-36 rounded-lg border border-line" />
      )}
    </div>
  );
}
