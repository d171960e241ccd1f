import { createReadStream } from "node:fs";
import { decodeText, encodingOf, LINE_END, plainLine } from "@/games/text";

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

export async function readText(file: string | undefined, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of readBytes(file)) {
    length += chunk.length;
    if (length > mostBytes) throw new Error(`The input is larger than the limit of ${mostBytes} bytes.`);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

/** The input's lines, in batches, so that a file of any size takes little memory. */
export async function* readLines(file: string | undefined, longestLine: number): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let rest = "";
  let count = 0;
  for await (const chunk of readBytes(file)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = rest + decoder.decode(chunk, { stream: true });
    // A carriage return at the end may be half of a line end.
    const held = text.endsWith("\r") ? "\r" : "";
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    rest = `${lines.pop()}${held}`;
    count += lines.length;
    yield lines.map(plainLine);
    if (rest.length > longestLine) throw new Error(`Line ${count + 1} is longer than ${longestLine} characters.`);
  }
  rest += decoder?.decode() ?? "";
  if (rest !== "") yield [plainLine(rest.replace(/\r$/, ""))];
}
