import { createReadStream } from "node:fs";
import { encodingOf, LINE_END, plainLine } from "@/games/text";
import { isPlainText, MOST_WORKBOOK_BYTES, SIGNATURE_BYTES, textOfFile } from "@/games/text-file";
import { english } from "@/messages/english";

const REASONS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "this user may not read it",
};

/** The bytes of FILE, or of standard input where it is left out or is "-". */
export async function* readBytes(file: string | undefined): AsyncGenerator<Buffer> {
  try {
    yield* (file === undefined || file === "-" ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>;
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file ?? "standard input"}: ${REASONS[code] ?? message}.`, { cause });
  }
}

/** The input's text, in pieces. Its first `sample` bytes or more tell its kind and encoding. A workbook is one piece. */
async function* readPieces(file: string | undefined, sample: number): AsyncGenerator<string> {
  const chunks = readBytes(file);
  let bytes = Buffer.alloc(0);

  async function gather(length: number): Promise<void> {
    const parts: Buffer[] = [bytes];
    for (let gathered = bytes.length; gathered < length;) {
      const next = await chunks.next();
      if (next.done) break;
      parts.push(next.value);
      gathered += next.value.length;
    }
    bytes = Buffer.concat(parts);
  }

  try {
    await gather(sample);
    if (isPlainText(bytes)) {
      const decoder = new TextDecoder(encodingOf(bytes));
      yield decoder.decode(bytes, { stream: true });
      for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
      yield decoder.decode();
      return;
    }
    await gather(MOST_WORKBOOK_BYTES + 1);
    const read = await textOfFile(bytes);
    if (!read.ok) throw new Error(english.phrase(read.refusal.phrase));
    yield read.value;
  } finally {
    await chunks.return(undefined);
  }
}

export async function readText(file: string | undefined, mostBytes: number): Promise<string> {
  let text = "";
  for await (const piece of readPieces(file, mostBytes)) {
    text += piece;
    if (text.length > mostBytes) throw new Error(`The input is larger than the limit of ${mostBytes} bytes.`);
  }
  return text;
}

/** The input's lines, in batches, so that a file of any size takes little memory. */
export async function* readLines(file: string | undefined, longestLine: number): AsyncGenerator<string[]> {
  let rest = "";
  let count = 0;
  for await (const piece of readPieces(file, SIGNATURE_BYTES)) {
    const text = rest + piece;
    // A carriage return at the end may be half of a line end.
    const held = text.endsWith("\r") ? "\r" : "";
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    rest = `${lines.pop()}${held}`;
    count += lines.length;
    yield lines.map(plainLine);
    if (rest.length > longestLine) throw new Error(`Line ${count + 1} is longer than ${longestLine} characters.`);
  }
  if (rest !== "") yield [plainLine(rest.replace(/\r$/, ""))];
}
