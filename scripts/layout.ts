import path from "node:path";

export const MOST_FOLDERS = 16;

/** The folders of each root, lowest first. A folder imports only those before it. */
const ORDER: Record<string, string[]> = {
  lib: [
    ...[
      "values",
      "platform",
      "directory",
      "service",
      "stock",
      "money",
      "care",
      "field",
      "messaging",
      "transfer",
    ],
    ...["reports", "demo", "listeners", "schedule", "rest", "web", "cli", "testing"],
  ],
  // Messaging and transfer come early here, because other screens show their buttons.
  components: [
    ...["ui", "client", "fields", "form", "table", "shell", "messaging", "transfer", "platform"],
    ...["directory", "service", "stock", "money", "field", "care", "reports"],
  ],
};

/** Folders that hold files. Each of the others is a group, which holds a folder per subject. */
const PLAIN_FOLDERS = [
  ...["values", "demo", "listeners", "schedule", "rest", "web", "cli", "testing"],
  ...["ui", "client", "fields", "form", "table", "shell"],
];

/** For each source file, what it imports, as written. */
export type Imports = Record<string, string[]>;

type Place = { root: string; folder: string; subject: string };

function placeOf(file: string): Place {
  const [root = "", folder = "", subject = ""] = file.replace(/\.tsx?$/, "").split("/");
  return {
    root,
    folder,
    subject: [root, folder, ...(PLAIN_FOLDERS.includes(folder) ? [] : [subject])].join("/"),
  };
}

function targetOf(file: string, written: string): string {
  if (written.startsWith("@/")) return written.slice(2);
  return written.startsWith(".") ? path.posix.join(path.posix.dirname(file), written) : "";
}

function misplaced(files: string[]): string[] {
  const faults = files.flatMap((file) => {
    const { root, folder } = placeOf(file);
    if (!ORDER[root]?.includes(folder)) return `${root}/${folder} has no place in the order`;
    const isLoose = !PLAIN_FOLDERS.includes(folder) && file.split("/").length < 4;
    return isLoose ? `${file} belongs in a subject's folder` : [];
  });
  for (const root of Object.keys(ORDER)) {
    const inFolders = files.filter((file) => file.startsWith(`${root}/`) && file.split("/").length > 2);
    const { size } = new Set(inFolders.map((file) => placeOf(file).folder));
    if (size > MOST_FOLDERS) faults.push(`${root} has ${size} folders, more than ${MOST_FOLDERS}`);
  }
  return [...new Set(faults)];
}

function circles(needs: Map<string, Set<string>>): string[] {
  const found: string[] = [];
  const finished = new Set<string>();
  function visit(subject: string, way: string[]): void {
    if (finished.has(subject)) return;
    if (way.includes(subject)) {
      found.push(`Subjects import each other: ${[...way.slice(way.indexOf(subject)), subject].join(" → ")}`);
      return;
    }
    for (const next of needs.get(subject) ?? []) visit(next, [...way, subject]);
    finished.add(subject);
  }
  for (const subject of needs.keys()) visit(subject, []);
  return found;
}

/** Every way in which the files of `lib` and `components` break the layout. Imports of types count too. */
export function layoutFaults(imports: Imports): string[] {
  const upwards: string[] = [];
  const needs = new Map<string, Set<string>>();
  for (const [file, written] of Object.entries(imports)) {
    const from = placeOf(file);
    const order = ORDER[from.root] ?? [];
    for (const target of written.map((name) => targetOf(file, name))) {
      const to = placeOf(target);
      if (to.root !== from.root || to.subject === from.subject) continue;
      if (order.indexOf(to.folder) > order.indexOf(from.folder)) {
        upwards.push(`${file} imports ${target}, but ${to.folder} comes after ${from.folder}`);
      } else {
        needs.set(from.subject, (needs.get(from.subject) ?? new Set<string>()).add(to.subject));
      }
    }
  }
  return [...misplaced(Object.keys(imports)), ...upwards, ...circles(needs)];
}
