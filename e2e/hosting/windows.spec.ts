import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { FIRST_RELEASE_BACKUP, PHOTO } from "@/lib/testing/upgrade/centre";
import { addCall, addMasters, callCount } from "../support/records";
import { Server } from "../support/server";

const WINDOWS = `--import ${pathToFileURL("lib/testing/windows-rules.mjs")}`;

test("under Windows' rules a centre starts, stops, recovers from a crash, backs up and restores", async () => {
  test.slow();
  const drive = test.info().outputPath("drive");
  fs.mkdirSync(drive, { recursive: true });
  const server = new Server({ NODE_OPTIONS: WINDOWS, BACKUP_COPY_DIR: drive });
  const inDataFolder = (...names: string[]) => path.join(server.dataDir, ...names);
  const done = (words: string) => ({ code: 0, output: expect.stringContaining(words) });
  const copies = () =>
    fs
      .readdirSync(drive, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith("daily.tar.gz"));
  fs.rmSync(inDataFolder("database"), { recursive: true });
  try {
    await server.start();
    expect(server.output()).toContain(`There is no centre in ${server.dataDir}`);
    await addMasters(server);
    expect((await addCall(server, 1)).status).toBe(201);
    expect((await server.stop("SIGINT"))?.code).toBe(0);

    await server.start();
    expect(server.output()).not.toContain("There is no centre");
    await expect.poll(copies, { timeout: 30_000 }).toHaveLength(1);
    expect((await addCall(server, 2)).status).toBe(201);
    await server.restart({ signal: "SIGKILL" });
    expect(await callCount(server)).toBe(2);
    expect(await server.command(["backup", server.dataDir])).toEqual(done("Saved 2 calls"));
    await server.stop("SIGHUP");

    expect(await server.command(["restore", FIRST_RELEASE_BACKUP, "--overwrite"])).toEqual(
      done("Restored 3 calls"),
    );
    expect(fs.readFileSync(inDataFolder("uploads", fs.readdirSync(inDataFolder("uploads"))[0]))).toEqual(
      PHOTO,
    );
    expect(await server.command(["restore", path.join(drive, copies()[0]), "--overwrite"])).toEqual(
      done("Restored 1 call"),
    );
  } finally {
    await server.dispose();
  }
});
