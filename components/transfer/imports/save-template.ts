import { saveFile } from "@/components/client/save-file";

export async function saveTemplate(): Promise<void> {
  const { templateCsv } = await import("@/lib/transfer/imports/template");
  saveFile(templateCsv(), "calls-template.csv");
}
