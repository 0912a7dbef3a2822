import { SaxesParser } from "saxes";
import * as XLSX from "xlsx";

/** Reads XML with a strict parser that shares no code with its writer. Each element has its children by name. */
export function readXml(text) {
  const open = [{ children: [] }];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes, text: "", children: [] };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on("text", (piece) => {
    open.at(-1).text += piece;
  });
  parser.on("closetag", () => open.pop());
  parser.write(text).close();
  return open[0].children[0];
}

export const within = (element, name) =>
  element.children.flatMap((child) => (child.name === name ? child : within(child, name)));
export const textIn = (element, name) => within(element, name)[0]?.text;
export const paise = (amount) => Math.round(Number(amount ?? 0) * 100);

/** With each entry as `[ledger, paise, is a debit]`. */
export function readVouchers(text) {
  return within(readXml(text), "VOUCHER").map((voucher) => ({
    id: voucher.attributes.REMOTEID,
    type: voucher.attributes.VCHTYPE,
    number: textIn(voucher, "VOUCHERNUMBER"),
    narration: textIn(voucher, "NARRATION"),
    cancelled: textIn(voucher, "ISCANCELLED") === "Yes",
    entries: voucher.children
      .filter(({ name }) => name.endsWith("LEDGERENTRIES.LIST"))
      .map((entry) => [
        textIn(entry, "LEDGERNAME"),
        paise(textIn(entry, "AMOUNT")),
        textIn(entry, "ISDEEMEDPOSITIVE") === "Yes",
      ]),
  }));
}

/** Each sheet's rows by their headings. */
export function readSheets(bytes) {
  const { Sheets } = XLSX.read(bytes);
  return Object.fromEntries(
    Object.entries(Sheets).map(([name, sheet]) => [name, XLSX.utils.sheet_to_json(sheet)]),
  );
}
