/** A user's file as the text that the readers take: text as it is, a workbook as rows, and anything else refused. */
import { phrase, type Phrase } from "@/messages/phrase";
import { accept, refuse, type Result } from "./contract";
import { decodeText } from "./text";

export const MOST_WORKBOOK_BYTES = 4 * 2 ** 20;

/** So many bytes tell the kind of a file. */
export const SIGNATURE_BYTES = 8;

const ZIP = "PK\x03\x04";

const OTHER_KINDS: [signatures: string[], fault: Phrase][] = [
  [["\xd0\xcf\x11\xe0"], phrase("files.reading.kinds.oldOffice")],
  [["%PDF-"], phrase("files.reading.kinds.pdf")],
  [["{\\rtf"], phrase("files.reading.kinds.richText")],
  [["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"], phrase("files.reading.kinds.picture")],
  [["\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "\xfd7zXZ"], phrase("files.reading.kinds.archive")],
];

/** Controls, but for white space, a terminal's colors and the end mark of DOS. */
const BINARY = /(?!\s)[^\P{Cc}\x1a\x1b\x85]/gu; // eslint-disable-line no-control-regex

function beginsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)).startsWith(signature);
}

/** Why a file of another kind than text cannot be read. */
function binaryFault(bytes: Uint8Array): Phrase | undefined {
  const known = OTHER_KINDS.find(([signatures]) => signatures.some((signature) => beginsWith(bytes, signature)));
  if (known) return known[1];
  // Text may be padded with zeros, and hold a stray control. In compressed data, one byte in ten is a control.
  const sample = decodeText(bytes.subarray(0, 1024)).replace(/(?<=\n)\0+$/, "");
  return (sample.match(BINARY)?.length ?? 0) > 2 + sample.length / 40
    ? phrase("files.reading.kinds.binary")
    : undefined;
}

/** Whether a file that begins with these bytes needs only to be decoded. */
export function isPlainText(bytes: Uint8Array): boolean {
  return !beginsWith(bytes, ZIP) && binaryFault(bytes) === undefined;
}

export async function textOfFile(bytes: Uint8Array): Promise<Result<string>> {
  if (beginsWith(bytes, ZIP)) {
    return bytes.length > MOST_WORKBOOK_BYTES
      ? refuse("too-large", phrase("files.reading.workbookTooLarge", { mib: MOST_WORKBOOK_BYTES / 2 ** 20 }))
      : (await import("./text-workbook")).textOfWorkbook(bytes);
  }
  const fault = binaryFault(bytes);
  return fault ? refuse("not-text", fault) : accept(decodeText(bytes));
}
