import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { readEnvFile } from "./env-file";

const read = (text) => readEnvFile(Buffer.from(text));
const TEXT = "DATA_DIR=D:\\सेवा\r\n  \r\nPORT=3001\r\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("a file saved as %s keeps every setting", (_, bytes) => {
  expect(readEnvFile(bytes)).toEqual({ DATA_DIR: "D:\\सेवा", PORT: "3001" });
});

test("a file to which PowerShell added UTF-16 is refused, and not half read", () => {
  const mixed = Buffer.concat([Buffer.from("PORT=3001\n"), Buffer.from(TEXT, "utf16le")]);
  expect(() => readEnvFile(mixed)).toThrow("Save it again as UTF-8");
});

test.each([
  ["ADMIN_PASSWORD=k7Qp$9xLm2", "k7Qp$9xLm2"],
  ["ADMIN_PASSWORD=Service#2026", "Service#2026"],
  ["ADMIN_PASSWORD=a#b#c # the first admin\r\n", "a#b#c"],
  ["ADMIN_PASSWORD=old#one\nADMIN_PASSWORD=newer", "newer"],
  ['ADMIN_PASSWORD="a #b" # quoted', "a #b"],
  ["export PORT = 3001 # the office", "3001"],
  ["DATA_DIR=D:\\new\\records", "D:\\new\\records"],
  ['DATA_DIR="D:\\new\\records\\"\r\n', "D:\\new\\records\\"],
  ["BACKUP_COPY_DIR='\\\\nas\\backups$'", "\\\\nas\\backups$"],
  ["CRON_SECRET= # none yet", ""],
])("%j is taken as written", (line, value) => {
  expect(Object.values(read(line))).toEqual([value]);
});

test("a value that worked when cut at its # stays cut, with a warning", () => {
  const warn = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  expect(read("DATA_DIR=centre#2\nPORT=3001#office")).toEqual({ DATA_DIR: "centre", PORT: "3001" });
  expect(warn.mock.calls.join("\n")).toMatch(/^DATA_DIR .* quotes.\nPORT /);
});

test.each([
  ["DATA DIR=D:\\centre", "is not NAME=value"],
  ["BACKUP_COPY_DR=E:\\", "sets BACKUP_COPY_DR, which Callbook does not know"],
  ["ADMIN_PASSWORD=#Secret2026", "leaves ADMIN_PASSWORD empty"],
  ["DATA_DIR=Sharma\x92s", "has a letter in DATA_DIR that cannot be read"],
])("the slip in %j is named", (line, words) => {
  const warn = vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  readEnvFile(
    Buffer.from(`${fs.readFileSync(".env.example", "latin1")}NODE_ENV=production\r\n${line}\r\n`, "latin1"),
  );
  expect(warn.mock.calls).toEqual([[expect.stringContaining(` of .env ${words}`)]]);
});

test("the environment wins over the file, and Next changes neither", () => {
  const cwd = scratchFolder();
  fs.writeFileSync(path.join(cwd, ".env"), "CRON_SECRET=k7Qp$9xLm2\nSESSION_SECRET=file\n");
  const locate = (name) => JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve(name)));
  const script = `(await import(${locate("./env-file.ts")})).loadEnvFile();
    (await import(${locate("@next/env")})).default.loadEnvConfig(".");
    console.log(process.env.CRON_SECRET, process.env.SESSION_SECRET);`;
  const args = ["--import", JSON.parse(locate("tsx")), "--input-type=module", "-e", script];
  const env = { SESSION_SECRET: "shell$own", TSX_TSCONFIG_PATH: path.resolve("tsconfig.json") };
  expect(String(execFileSync(process.execPath, args, { cwd, env }))).toBe("k7Qp$9xLm2 shell$own\n");
});
