import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import v8 from "node:v8";
import { stopOutbox } from "@/lib/messaging/delivery/background";
import { describeFailure } from "@/lib/platform/access/problem";
import { copyingSince } from "@/lib/platform/backups/copy";
import { closeDatabase, lacksEmbeddedDatabase, openDatabase } from "@/lib/platform/database/lifecycle";
import { startSchedule, stopSchedule } from "@/lib/platform/schedule/scheduler";
import { settings } from "@/lib/platform/settings/settings";
import { JOBS } from "@/lib/schedule";
import { startServerLog } from "@/lib/web/request-log";
import { settleClientAddress } from "./client-address";
import { earlyRefusal } from "./early-refusal";
import { ensureAdminFromSettings, setupNotice } from "./first-admin";
import { isForApi, serveApi } from "./serve-api";
import { openTaskChannel, TASK_PATH } from "./task-channel";

type Handler = (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>;

const DEV = process.env.CALLBOOK_DEV === "1";
const GRACE_MS = 10_000;
const COPY_GRACE_MS = 3000;
const ALL_INTERFACES: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

let stopping = false;

function ensureDataFolder(): void {
  const { DATA_DIR } = settings();
  try {
    // Windows refuses to make the root of a drive, even though it is there.
    if (!fs.existsSync(DATA_DIR) || !fs.statSync(DATA_DIR).isDirectory())
      fs.mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
    fs.accessSync(DATA_DIR, fs.constants.W_OK);
  } catch (error) {
    throw new Error(`DATA_DIR must be a folder that Callbook can write to: ${(error as Error).message}`);
  }
}

async function listen(server: http.Server): Promise<URL> {
  const { HOST, PORT } = settings();
  await once(server.listen(PORT, HOST), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      error.code === "EADDRINUSE"
        ? `PORT ${PORT} is in use by another program. Stop it, or set another PORT.`
        : `Cannot listen on HOST ${HOST} and PORT ${PORT}: ${error.message}`,
    );
  });
  const host = ALL_INTERFACES[HOST] ?? HOST;
  return new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`);
}

async function loadApp(url: URL): Promise<Handler> {
  Object.assign(process.env, {
    NODE_ENV: DEV ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    AUTH_TRUST_HOST: "1",
  });
  const { default: next } = await import("next");
  const app = next({
    dev: DEV,
    dir: process.env.CALLBOOK_ROOT,
    hostname: url.hostname,
    port: Number(url.port || 80),
  });
  await app.prepare();
  return app.getRequestHandler();
}

/** Node's exit waits for every file operation under way, and one on a network drive may never end. */
async function leaveSecondFolder(): Promise<void> {
  for (const until = Date.now() + COPY_GRACE_MS; copyingSince(); await sleep(50)) {
    if (Date.now() < until) continue;
    console.error("Stopping before the copy to BACKUP_COPY_DIR has ended. It carries on at the next start.");
    process.kill(process.pid, "SIGKILL");
  }
}

/** Lets requests under way finish, then closes the database. */
function stopOnSignal(server: http.Server, cleanUp: () => void): void {
  async function stop(): Promise<void> {
    // Ctrl+C arrives twice under npm: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    setInterval(() => server.closeIdleConnections(), 50);
    setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await once(server.close(), "close");
    cleanUp();
    stopSchedule();
    await stopOutbox();
    await closeDatabase();
    await leaveSecondFolder();
    process.exit(0);
  }
  // Windows sends SIGHUP when the window is closed, and SIGBREAK for Ctrl+Break.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(signal, stop);
}

/** Serves Callbook until a signal stops it. `prepare` runs on the migrated database before any request. */
export async function start(prepare: () => Promise<void> = ensureAdminFromSettings): Promise<void> {
  // Left alone, V8 lets the heap grow to several times what is in use during a long export.
  v8.setFlagsFromString("--heap-growing-percent=30");
  // A slip in `.env` would else look like the loss of every call.
  if (lacksEmbeddedDatabase())
    console.error(
      `There is no centre in ${settings().DATA_DIR} (DATA_DIR), so a new, empty one is being made.`,
    );
  ensureDataFolder();
  await openDatabase();
  await prepare();

  // Longer than a proxy keeps an idle connection, so that it never reuses one that is closing.
  const server = http.createServer({ keepAliveTimeout: 75_000 });
  const url = await listen(server);
  // A developer needs errors whole.
  if (!DEV) startServerLog();
  const tasks = openTaskChannel(url.origin);
  const app = loadApp(url);
  server.on("request", async (request, response) => {
    // A body that was refused half read would hold up the connection's next request.
    response.once("finish", () => request.removeAllListeners("readable").resume());
    try {
      const refusal = earlyRefusal(request);
      if (refusal) {
        response.writeHead(refusal.status, {
          "Content-Type": "text/plain",
          "X-Content-Type-Options": "nosniff",
        });
        response.end(refusal.message);
        return;
      }
      settleClientAddress(request.headers, request.socket.remoteAddress ?? "", settings().TRUST_PROXY);
      if (request.url === TASK_PATH) await tasks.serve(request, response);
      // Only Next picks up a developer's edits.
      else if (!DEV && isForApi(request)) await serveApi(request, response, url.origin);
      else await (await app)(request, response);
    } catch (error) {
      const { message } = describeFailure(error);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(message);
    }
  });
  await app;
  startSchedule(Object.values(JOBS));
  stopOnSignal(server, tasks.close);

  console.log([`Callbook is ready at ${url.origin}`, ...(await setupNotice(url.origin))].join("\n"));
}
