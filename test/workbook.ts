import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, address) {
  if (value === null) return "";
  return typeof value === "number"
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function rowXml(cells, row) {
  const xml = cells.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${row + 1}`));
  return `<row r="${row + 1}">${xml.join("")}</row>`;
}

/** An .xlsx file. Each sheet, under its name, is a list of rows or their XML. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each(
      (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(
      (_, index) => `<Relationship Id="s${index}" Type="${RELATIONS}/worksheet" Target="worksheets/${index}.xml"/>`,
    )}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const xml = Array.isArray(rows) ? rows.map(rowXml).join("") : rows;
    parts[`xl/worksheets/${index}.xml`] = `<worksheet ${MAIN}><sheetData>${xml}</sheetData></worksheet>`;
  });
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
