import { Copy } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { toast } from "sonner";

export function Invite({ link, thisComputerOnly }: { link: string; thisComputerOnly: boolean }): ReactNode {
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    // Over plain HTTP there is no clipboard API.
    const copied = isSecureContext
      ? await navigator.clipboard.writeText(link).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    toast(copied ? "Link copied." : "The link is selected. Copy it from there.");
  }

  return (
    <div>
      <label htmlFor="invite" className="font-semibold">
        Invite a friend with this link
      </label>
      <div className="mt-1.5 flex gap-2">
        <input
          id="invite"
          ref={field}
          className="field min-w-0"
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <button className="button" onClick={() => void copy()}>
          <Copy aria-hidden /> Copy
        </button>
      </div>
      {thisComputerOnly && (
        <p className="mt-2 text-sm text-soft">
          It works on this computer only. To let phones join, start Parlor with{" "}
          <code className="whitespace-nowrap">--host 0.0.0.0</code>.
        </p>
      )}
    </div>
  );
}
