// Keeps the engineer's page and its files for offline, sends his queue in the background, and shows notifications.
// The page holds nobody's data: the jobs are kept by the page itself, which knows whose they are.

importScripts("/send-queue.js");

const CACHE = "callbook-shell";
const SHELL = "/engineer";
// The page's inline data comes in pieces, which can cut a path short.
const STATIC_FILE = /static\/(?:chunks|media)\/[\w.~-]+\.(?:js|css|wasm|woff2)\b/g;
/** A file's name changes with its content, so its query says nothing. */
const ANY_VERSION = { ignoreSearch: true, ignoreVary: true };
const PATIENCE_MS = 3000;

/** Keeps each file that the text names, and those that a script loads on demand, such as the forms and the scanner. */
async function keepFiles(cache, text, files) {
  for (const path of text.match(STATIC_FILE) ?? []) {
    const url = new URL(`/_next/${path}`, location);
    if (files.has(url.pathname)) continue;
    files.add(url.pathname);
    if (!(await cache.match(url, ANY_VERSION))) await cache.add(url);
    if (url.pathname.endsWith(".js"))
      await keepFiles(cache, await (await cache.match(url, ANY_VERSION)).text(), files);
  }
}

/** Keeps the page only once all its files are kept, then drops those of older releases. */
async function keepShell(response) {
  if (!response.ok || response.redirected) return;
  const cache = await caches.open(CACHE);
  const files = new Set([SHELL]);
  await keepFiles(cache, await response.clone().text(), files);
  // A tab that still runs the page before this one has yet to load some of its files.
  const before = await cache.match(SHELL, ANY_VERSION);
  if (before) await keepFiles(cache, await before.text(), files).catch(() => undefined);
  await cache.put(SHELL, response);
  for (const kept of await cache.keys()) if (!files.has(new URL(kept.url).pathname)) await cache.delete(kept);
}

/** The network's page if it comes in time, else the kept one. */
async function openShell(event) {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => keepShell(response.clone())).catch(() => undefined));
  const kept = await caches.match(SHELL, { ignoreVary: true });
  if (!kept) return fresh;
  return Promise.race([
    fresh.then(
      (response) => (response.status >= 500 ? kept : response),
      () => kept,
    ),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

async function appWindows() {
  const windows = await self.clients.matchAll({ type: "window" });
  return windows.filter(({ url }) => new URL(url).pathname.startsWith(SHELL));
}

function readMessage(data) {
  try {
    return data.json() ?? {};
  } catch {
    return { body: data?.text() };
  }
}

async function show({ title, body, url, tag }) {
  await self.registration.showNotification(title || "Callbook", {
    body,
    tag: tag || undefined,
    renotify: Boolean(tag),
    data: { url },
    icon: "/icons/192.png",
    badge: "/icons/badge.png",
  });
  for (const client of await appWindows()) client.postMessage("jobs changed");
}

async function openApp(path) {
  const wanted = new URL(path || SHELL, location);
  const url = wanted.origin === location.origin ? wanted.href : SHELL;
  const windows = await appWindows();
  const client = windows.find((each) => each.url === url) ?? windows[0];
  if (!client) return self.clients.openWindow(url);
  await client.focus().catch(() => undefined);
  if (client.url !== url) await client.navigate(url).catch(() => self.clients.openWindow(url));
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Notifications must work even if this fails. The next visit tries again.
  event.waitUntil(
    fetch(SHELL)
      .then(keepShell)
      .catch(() => undefined),
  );
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate" && pathname === SHELL) event.respondWith(openShell(event));
  else if (pathname.startsWith("/_next/static/")) {
    event.respondWith(caches.match(request, ANY_VERSION).then((kept) => kept ?? fetch(request)));
  }
});

self.addEventListener("sync", (event) => event.waitUntil(self.phoneQueue.sendQueue()));

self.addEventListener("push", (event) => event.waitUntil(show(readMessage(event.data))));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openApp(event.notification.data?.url));
});
