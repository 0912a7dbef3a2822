import fs from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "@/lib/testing/scratch-folder";
import { sessionSecret } from "./secrets";
import { checkServerlessSettings } from "./serverless";
import { readSettings, SETTING_NAMES } from "./settings";

afterEach(() => vi.unstubAllEnvs());

test("unset and empty settings take their defaults", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    DATA_DIR: path.resolve("data"),
    DATABASE_URL: undefined,
  });
});

test.each([
  ["PORT", "80a"],
  ["PORT", "70000"],
  ["HOST", "http://here"],
  ["DATABASE_URL", "mysql://user:hunter2@db/calls"],
  ["TIME_ZONE", "India"],
  ["ADMIN_EMAIL", "nobody"],
  ["ADMIN_PASSWORD", "hunter2"],
  ["SESSION_SECRET", "hunter2"],
  ["TRUST_PROXY", "yes"],
])("%s=%s is refused by name, without repeating the value", (name, value) => {
  const read = () =>
    readSettings({ ADMIN_EMAIL: "a@example.com", ADMIN_PASSWORD: "long enough", [name]: value });
  expect(read).toThrow(new RegExp(`^${name} `));
  expect(read).not.toThrow(value);
});

test("a second backup folder is refused where it would protect nothing", () => {
  expect(() => readSettings({ BACKUP_COPY_DIR: "data/copies" })).toThrow(/^BACKUP_COPY_DIR must be outside/);
  expect(() => readSettings({ BACKUP_COPY_DIR: "usb", BACKUP_KEEP: "0" })).toThrow("BACKUP_KEEP is 0");
  expect(readSettings({ BACKUP_COPY_DIR: "data-copies" }).BACKUP_COPY_DIR).toBe(path.resolve("data-copies"));
});

test("a secret is generated on a drive that has no links", () => {
  vi.stubEnv("DATA_DIR", scratchFolder());
  vi.spyOn(fs, "linkSync").mockImplementationOnce(() => {
    throw new Error("EPERM");
  });
  expect(sessionSecret()).toHaveLength(43);
});

test("the first admin's email and password come together", () => {
  expect(() => readSettings({ ADMIN_EMAIL: "a@example.com" })).toThrow(/^ADMIN_PASSWORD/);
  expect(() => readSettings({ ADMIN_PASSWORD: "long enough" })).toThrow(/^ADMIN_EMAIL/);
});

test("each data folder gets its own session secret, which only the owner can read", () => {
  const secrets = [scratchFolder(), scratchFolder()].map((folder) => {
    vi.stubEnv("DATA_DIR", folder);
    const secret = sessionSecret();
    const file = path.join(folder, "secrets", "session");
    expect(fs.readFileSync(file, "utf8")).toBe(secret);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    return secret;
  });
  expect(secrets[0]).not.toBe(secrets[1]);
});

test("a serverless host hears of every missing and wrong setting at once", () => {
  const check = () => checkServerlessSettings({ DATABASE_URL: "", CRON_SECRET: "short" });
  expect(check).toThrow(
    /^DATABASE_URL .*\nSESSION_SECRET .*\nUPLOADTHING_TOKEN .*\nCRON_SECRET must have .*$/,
  );
});

test(".env.example lists every setting, and gives none a value", () => {
  const example = parseEnv(fs.readFileSync(".env.example", "utf8"));
  expect(example).toEqual(Object.fromEntries(SETTING_NAMES.map((name) => [name, ""])));
});

test("the manual lists every setting", () => {
  const manual = fs.readFileSync("docs/settings.md", "utf8");
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
