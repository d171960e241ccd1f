/** An .xlsx workbook as the text that copying its cells would give. It is loaded only when one is opened. */
import { strFromU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readWorkbook, { type Row } from "read-excel-file/universal";
import { phrase } from "@/messages/phrase";
import { accept, refuse, type Result } from "./contract";

const MOST_UNPACKED_BYTES = 16 * 2 ** 20;
/** From A1 to the last filled row and column, over all sheets. */
const MOST_CELLS = 1_000_000;
/** Filled or not, over all sheets. Some programs write out a sheet's last row, the 1,048,576th. */
const MOST_ROWS = 2 ** 22;

/** The place of a row or a cell, and the rest of its tag. */
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)([^"']*)["']([^<]*)/g;

/** Null if they are too large. No part is unpacked beyond the size that the archive declares for it. */
function xmlParts(bytes: Uint8Array): Unzipped | null {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      return unpacked <= MOST_UNPACKED_BYTES;
    },
  });
  return unpacked <= MOST_UNPACKED_BYTES ? parts : null;
}

/** The library fills in every empty cell before the last filled one, so one far cell would take all memory. */
function isTooWide(parts: Unzipped): boolean {
  let [cells, allRows] = [0, 0];
  for (const part of Object.values(parts)) {
    let [rows, columns, lastRow] = [0, 0, 0];
    for (const [, letters, digits, rest] of strFromU8(part).matchAll(ADDRESS)) {
      const row = Number(digits) || 0;
      lastRow = Math.max(lastRow, row);
      if (rest.trimEnd().endsWith("/>")) continue;
      const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
      if (column > 0) rows = lastRow;
      columns = Math.max(columns, column);
    }
    cells += rows * columns;
    allRows += lastRow;
  }
  return cells > MOST_CELLS || allRows > MOST_ROWS;
}

function cellText(cell: Row[number]): string {
  // A spreadsheet shows 15 digits, and a formula's result may be off beyond them.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (typeof cell === "object") return cell?.toISOString().slice(0, 10) ?? "";
  return String(cell).replace(/\s+/g, " ");
}

/** A row is a line, with tabs between its cells. Where several sheets are filled, each stands under a `SHEET_LINE`. */
export async function textOfWorkbook(bytes: Uint8Array): Promise<Result<string>> {
  try {
    const parts = xmlParts(bytes);
    if (!parts)
      return refuse("too-large", phrase("files.reading.unpackedTooLarge", { mib: MOST_UNPACKED_BYTES / 2 ** 20 }));
    if (!("xl/workbook.xml" in parts)) return refuse("not-text", phrase("files.reading.noWorkbook"));
    if (isTooWide(parts)) return refuse("too-large", phrase("files.reading.tooManyCells"));
    // Packed again, so that the library meets only the parts that were measured.
    const sheets = (await readWorkbook(zipSync(parts, { level: 0 }))).filter(({ data }) => data.length > 0);
    if (sheets.length === 0) return refuse("unreadable", phrase("files.reading.emptyWorkbook"));
    const texts = sheets.map(({ sheet, data }) => {
      const rows = data.map((row) => `${row.map(cellText).join("\t")}\n`).join("");
      return sheets.length > 1 ? `Sheet: ${cellText(sheet)}\n${rows}` : rows;
    });
    return accept(texts.join("\n"));
  } catch {
    return refuse("unreadable", phrase("files.reading.damagedWorkbook"));
  }
}
