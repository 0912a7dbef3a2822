import { saveFile } from "@/components/client/save-file";
import type { PartReport } from "@/lib/transfer/parts/report";

export async function saveRejected(rejected: PartReport["rejected"]): Promise<void> {
  const { default: Papa } = await import("papaparse");
  const fields = ["Sheet", "Line", "Code", "Name", "Reason"];
  const data = rejected.map(({ sheet, line, code, name, reason }) => [sheet, line, code, name, reason]);
  saveFile(`\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: true })}`, "rejected-parts.csv");
}
