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

test("Windows-1252 has dashes, quotes and the euro where Latin-1 has controls", () => {
  expect(decodeText(Uint8Array.of(0x39, 0x96, 0x32, 0x93, 0x80, 0x94))).toBe("9–2“€”");
});
