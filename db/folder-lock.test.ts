import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { tryLock } from "./folder-lock.mjs";

test("another process holds the lock until it is killed", async () => {
  const folder = scratchFolder();
  const script = `import { tryLock } from "./db/folder-lock.mjs";
    await tryLock(process.argv[1]); console.log("held"); process.stdin.resume();`;
  const holder = spawn(process.execPath, ["--input-type=module", "-e", script, folder]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  expect(await tryLock(folder)).toBeNull();

  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(await tryLock(folder)).toBeTypeOf("function");
});

test("of several contenders one wins, also where the path is too long for a socket", async () => {
  const folder = path.join(scratchFolder(), "long".repeat(40));
  const winners = (await Promise.all([1, 2, 3, 4].map(() => tryLock(folder)))).filter(Boolean);
  expect(winners).toHaveLength(1);
  winners[0]();
  expect(await tryLock(folder)).toBeTypeOf("function");
});
