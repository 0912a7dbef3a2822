// Keeps the engineer's page and its files for offline, and shows notifications.
// The page holds nobody's data: the jobs are kept by the page itself, which knows whose they are.

const CACHE = "callbook-shell";
const SHELL = "/engineer";
const STATIC_FILE = /\/_next\/static\/[^"'\\\s<>)]+/g;
const PATIENCE_MS = 3000;

/** Keeps the page only once all its files are kept, then drops those of earlier releases. */
async function keepShell(response) {
  if (!response.ok || response.redirected) return;
  const cache = await caches.open(CACHE);
  const paths = (await response.clone().text()).match(STATIC_FILE) ?? [];
  // The page's inline data comes in pieces, which can cut a path short.
  const files = new Set(
    paths.filter((path) => /\.(js|css|woff2)(\?|$)/.test(path)).map((path) => new URL(path, location).href),
  );
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll([...files].filter((url) => !kept.includes(url)));
  await cache.put(SHELL, response);
  await Promise.all(
    kept.filter((url) => url.includes("/_next/") && !files.has(url)).map((url) => cache.delete(url)),
  );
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
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});

self.addEventListener("push", (event) => event.waitUntil(show(readMessage(event.data))));

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openApp(event.notification.data?.url));
});
