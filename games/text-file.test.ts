import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { english } from "../messages/english";
import { workbookOf } from "../test/workbook";
import { textOfFile } from "./text-file";

const noise = createHash("shake256", { outputLength: 2000 }).update("noise").digest();
const small = workbookOf({ One: [[1, 2]] });

// prettier-ignore
test.each([
  { why: "text with colors, a stray control and padding", file: Buffer.from("\u001b[1m9 2\u0007\n\0\0\0\0\0\0"), text: "\u001b[1m9 2\u0007\n\0\0\0\0\0\0" },
  { why: "UTF-16", file: Buffer.from("9 2\n8 1\n", "utf16le"), text: "9 2\n8 1\n" },
  { why: "a sheet with gaps", file: workbookOf({ One: [["a\nb", null, 3], [], [null, 0.1 + 0.2]], Empty: [] }), text: "a b\t\t3\n\t\t\n\t0.3\t\n" },
  { why: "each filled sheet", file: workbookOf({ One: [[1]], Empty: [], Two: [[2]] }), text: "Sheet: One\n1\n\nSheet: Two\n2\n" },
  { why: "a sheet with far cells that are only formatted", file: workbookOf({ One: '<row r="1"><c r="A1"><v>1</v></c><c r="XFD1"/></row><row r="90000"><c r="XFD90000"/></row>' }), text: "1\n" },
])("$why is read", async ({ file, text }) => expect(await textOfFile(file)).toEqual({ ok: true, value: text }));

// prettier-ignore
test.each([
  { file: Buffer.from("%PDF-1.7\n1 0 obj"), cause: "a PDF" },
  { file: Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), cause: "a picture" },
  { file: Buffer.from("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "latin1"), cause: "an old Excel" },
  { file: gzipSync("9 2"), cause: "a compressed archive" },
  { file: noise, cause: "a binary file" },
  { file: Buffer.alloc(500), cause: "a binary file" },
  { file: zipSync({ "content.xml": Buffer.from("<a/>") }), cause: "no .xlsx workbook" },
  { file: small.subarray(0, 300), cause: "damaged or cut short" },
  { file: workbookOf({ One: [] }), cause: "no filled cell" },
  { file: Buffer.concat([small, Buffer.alloc(2 ** 22)]), cause: "limit of 4 MiB" },
  { file: workbookOf({ One: " ".repeat(2 ** 24) }), cause: "limit of 16 MiB" },
  { file: workbookOf({ One: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }), cause: "a million cells" },
  { file: workbookOf({ One: '<row r="4000000000"/>' }), cause: "a million cells" },
])("refusal %#: $cause", async ({ file, cause }) => {
  const message = english.phrase((await textOfFile(file)).refusal.phrase);
  expect(message).toContain(cause);
  expect(message).toMatch(/^[ -~]+$/);
});
