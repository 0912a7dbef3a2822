import { fileURLToPath } from "node:url";

// What both the maker of the stored backup and its test must know. None of it guards anything real.

const stored = (name) => fileURLToPath(new URL(name, import.meta.url));

export const FIRST_RELEASE_BACKUP = stored("first-release.tar.gz");
export const FIRST_RELEASE_EXPORT = stored("first-release.xlsx");
export const FIRST_RELEASE_API = stored("first-release.openapi.json");

export const SECOND_RELEASE_BACKUP = stored("second-release.tar.gz");

export const PASSWORD = "Not a real password 1";

export const PHOTO = Buffer.from("ffd8ffe000104a46494600010100000100010000ffd9", "hex");

export const AWKWARD_TEXT = 'ঠান্ডা হচ্ছে না, "गैस" leak\n\\N\tC:\\new\n\\.\n=8 units 🙂';
