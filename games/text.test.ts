import { expect, test } from "vitest";
import { decodeText, linesOf } from "./text";

const text = "Zoë 4\r\n2\u00a00";

test.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 without a mark", Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["big-endian UTF-16 without a mark", Buffer.from(text, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(text, "latin1")],
])("%s is read", (_, bytes) => expect(linesOf(decodeText(bytes))).toEqual(["Zoë 4", "2 0"]));
