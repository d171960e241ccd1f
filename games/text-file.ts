/** A user's file as the text that the readers take: text as it is, a workbook as rows, and anything else refused. */
import { accept, refuse, type Result } from "./contract";
import { decodeText } from "./text";

export const MOST_WORKBOOK_BYTES = 4 * 2 ** 20;

/** So many bytes tell the kind of a file. */
export const SIGNATURE_BYTES = 8;

const ZIP = "PK\x03\x04";

const OTHER_KINDS: [signatures: string[], kind: string][] = [
  [["\xd0\xcf\x11\xe0"], "an old Excel or Word file, or one with a password"],
  [["%PDF-"], "a PDF"],
  [["{\\rtf"], "a rich text document"],
  [["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"], "a picture"],
  [["\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ"], "a compressed archive"],
];

/** Controls, but for white space, a terminal's colors and the end mark of DOS. */
const BINARY = /(?!\s)[^\P{Cc}\x1a\x1b\x85]/gu; // eslint-disable-line no-control-regex

function beginsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)).startsWith(signature);
}

function binaryKind(bytes: Uint8Array): string | undefined {
  const known = OTHER_KINDS.find(([signatures]) => signatures.some((signature) => beginsWith(bytes, signature)));
  if (known) return known[1];
  // Text may be padded with zeros, and hold a stray control. In compressed data, one byte in ten is a control.
  const sample = decodeText(bytes.subarray(0, 1024)).replace(/(?<=\n)\0+$/, "");
  return (sample.match(BINARY)?.length ?? 0) > 2 + sample.length / 40 ? "a binary file" : undefined;
}

/** Whether a file that begins with these bytes needs only to be decoded. */
export function isPlainText(bytes: Uint8Array): boolean {
  return !beginsWith(bytes, ZIP) && binaryKind(bytes) === undefined;
}

export async function textOfFile(bytes: Uint8Array): Promise<Result<string>> {
  if (beginsWith(bytes, ZIP)) {
    return bytes.length > MOST_WORKBOOK_BYTES
      ? refuse(
          "too-large",
          `That file is larger than the limit of ${MOST_WORKBOOK_BYTES / 2 ** 20} MiB for a workbook.`,
        )
      : (await import("./text-workbook")).textOfWorkbook(bytes);
  }
  const kind = binaryKind(bytes);
  if (kind === undefined) return accept(decodeText(bytes));
  return refuse("not-text", `This is ${kind}, which cannot be read. Give plain text, CSV or an .xlsx workbook.`);
}
