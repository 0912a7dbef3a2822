import fs from "node:fs";

/** The header that makes a POST to a page run the server action of this name. */
export function actionHeader(name: string) {
  const { node } = JSON.parse(fs.readFileSync(".next/server/server-reference-manifest.json", "utf8"));
  const id = Object.keys(node).find((key) => node[key].exportedName === name);
  if (!id) throw new Error(`The build has no server action named ${name}`);
  return { "next-action": id };
}
