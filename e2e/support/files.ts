import fs from "node:fs";
import { button } from "./call-form";

export const csv = (name, lines) => ({ name, mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) });

export async function pickFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import Excel").first().click();
  await (await chooser).setFiles(file);
}

export async function drop(page, paths) {
  const files = paths.map((path) => ({ name: path.split("/").at(-1), bytes: [...fs.readFileSync(path)] }));
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, files);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export async function download(page, control) {
  const started = page.waitForEvent("download");
  await control.click();
  const file = await started;
  return {
    name: file.suggestedFilename(),
    mimeType: "application/octet-stream",
    buffer: fs.readFileSync(await file.path()),
  };
}
