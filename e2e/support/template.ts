import path from "node:path";
import { runCallbook } from "./command";

export const TEMPLATE = path.resolve("test-results/template");

/** Migrates one data folder, which each server then copies. */
export default async function setup() {
  const { code, output } = await runCallbook(["migrate"], { DATA_DIR: TEMPLATE });
  if (code !== 0) throw new Error(output);
}
