import fs from "node:fs";
import { Refusal } from "@/lib/platform/access/refusal";

export function isFolder(target: string): boolean {
  return fs.existsSync(target) && fs.statSync(target).isDirectory();
}

/** Looks at them all before any is written. */
export function checkTargets(files: string[], overwrite: boolean): void {
  for (const file of files.filter((each) => fs.existsSync(each))) {
    // A file is saved by renaming a draft, which would put it in the place of a device such as /dev/stdout.
    if (!fs.lstatSync(file).isFile()) {
      throw new Refusal("invalid", `Cannot write ${file}: it is not an ordinary file.`);
    }
    if (!overwrite) throw new Refusal("conflict", `${file} already exists. Add --overwrite to replace it.`);
  }
}
