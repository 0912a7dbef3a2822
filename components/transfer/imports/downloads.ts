export function saveFile(content: BlobPart, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content])),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function saveTemplate(): Promise<void> {
  const { templateCsv } = await import("@/lib/transfer/imports/template");
  saveFile(templateCsv(), "calls-template.csv");
}
