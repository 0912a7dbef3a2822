import { expect, test } from "vitest";
import { isFromAnotherSite } from "./origin";
import { cookieName, cookieOptions } from "./session-cookie";

const site = (name, mode) => ({ "sec-fetch-site": name, "sec-fetch-mode": mode });
const OURS = "https://calls.example.com";
const THEIRS = "https://blog.example.com";

test.each([
  ["a script", {}, false],
  ["our own page", { ...site("same-origin", "cors"), origin: OURS }, false],
  ["our own page, under no-referrer", { ...site("same-origin", "navigate"), origin: "null" }, false],
  ["a link on another site", site("cross-site", "navigate"), false],
  ["a form on a neighbouring subdomain", { ...site("same-site", "navigate"), origin: THEIRS }, true],
  ["an image on a neighbouring subdomain", site("same-site", "no-cors"), true],
  ["our own page over HTTP", { origin: "http://calls.example.com" }, false],
  ["another port over HTTP", { origin: "http://calls.example.com:8080" }, true],
  ["a sandboxed frame over HTTP", { origin: "null" }, true],
  [
    "a proxy that rewrites Host",
    { origin: OURS, host: "app:3000", "x-forwarded-host": "calls.example.com" },
    false,
  ],
])("from %s", (_, sent, foreign) => {
  expect(isFromAnotherSite(new Headers({ host: "calls.example.com", ...sent }))).toBe(foreign);
});

test.each([
  ["http", "callbook.session", false],
  ["https", "__Host-callbook.session", true],
  ["https, http", "__Host-callbook.session", true],
])("over %s the cookie is %s", (scheme, name, secure) => {
  const headers = new Headers({ host: "calls.example.com", "x-forwarded-proto": scheme });
  expect([cookieName(headers, "session"), cookieOptions(headers).secure]).toEqual([name, secure]);
});
