import { Refusal } from "@/lib/platform/access/refusal";

export function damagedWorkbook(): Refusal {
  return new Refusal(
    "invalid",
    "The workbook is damaged, or is not a spreadsheet. Open it and save it again.",
  );
}

export function damagedSheet(): Refusal {
  return new Refusal("invalid", "The sheet is damaged. Open the workbook and save it again.");
}

export function hasPassword(): Refusal {
  return new Refusal("invalid", "The workbook has a password. Open it and save a copy without one.");
}
