import { type AddEntry, Checksum } from "./archive";
import { MANIFEST, type Manifest, SUMMARY, type Summary } from "./format";

const asJson = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

/** Puts a backup's entries between its manifest and its summary, which has their checksum. */
export class BackupWriter {
  private readonly checksum = new Checksum();

  constructor(private readonly addEntry: AddEntry) {}

  begin(manifest: Manifest): Promise<void> {
    return this.add(MANIFEST, asJson(manifest));
  }

  add(name: string, bytes: Buffer): Promise<void> {
    this.checksum.add(name, bytes);
    return this.addEntry(name, bytes);
  }

  async end(counts: Omit<Summary, "sha256">): Promise<Summary> {
    const summary = { ...counts, sha256: this.checksum.finish() };
    await this.addEntry(SUMMARY, asJson(summary));
    return summary;
  }
}
