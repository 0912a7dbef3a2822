// Plain JavaScript, because the start script needs it before anything is installed or built.
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {() => void} Release */

const LONGEST_SOCKET_FOLDER = 85;

/** @param {string} address @returns {Promise<net.Server>} */
async function listen(address) {
  const server = net.createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return server;
}

/** @param {string} address @returns {Promise<boolean>} */
function isAlive(address) {
  return new Promise((resolve) => {
    const socket = net.connect(address, () => resolve(Boolean(socket.destroy())));
    socket.on("error", (error) => resolve(!/ECONNREFUSED|ENOENT|ENOTSOCK/.test(error.message)));
  });
}

/**
 * Each contender listens on a socket of its own, then looks for another that answers. Of two that
 * overlap, at least one sees the other. A dead process's socket answers no one, so it never sticks.
 * @param {string} folder
 * @param {string} shortPath The same folder, by a path that fits in a socket address.
 * @returns {Promise<Release | null>}
 */
async function contend(folder, shortPath) {
  const own = randomBytes(6).toString("hex");
  const server = await listen(path.join(shortPath, own));
  const release = () => {
    server.close();
    fs.rmSync(path.join(folder, own), { force: true });
  };
  let held = false;
  for (const other of fs.readdirSync(folder).filter((name) => name !== own)) {
    if (await isAlive(path.join(shortPath, other))) held = true;
    else fs.rmSync(path.join(folder, other), { force: true });
  }
  if (!held && fs.existsSync(path.join(folder, own))) return release;
  release();
  return null;
}

/** @param {string} folder @returns {Promise<Release | null>} */
async function tryOnce(folder) {
  if (process.platform === "win32") {
    // Only the native call gives one name to a folder that is also reached by a short name or a substituted drive.
    const name = createHash("sha256").update(fs.realpathSync.native(folder).toLowerCase()).digest("hex");
    const pipe = await listen(`\\\\.\\pipe\\callbook-${name}`).catch(() => null);
    return pipe && (() => void pipe.close());
  }
  if (Buffer.byteLength(folder) <= LONGEST_SOCKET_FOLDER) return contend(folder, folder);
  const link = path.join(os.tmpdir(), `callbook-${randomBytes(6).toString("hex")}`);
  fs.symlinkSync(folder, link);
  return contend(folder, link).finally(() => fs.unlinkSync(link));
}

/**
 * Takes the lock that lives in `lockFolder`, or returns null if a live process holds it.
 * @param {string} lockFolder
 * @returns {Promise<Release | null>}
 */
export async function tryLock(lockFolder) {
  fs.mkdirSync(lockFolder, { recursive: true, mode: 0o700 });
  // Contenders that start together may all step back, so each tries again after a random pause.
  for (let attempt = 0; attempt < 5; attempt++) {
    const release = await tryOnce(path.resolve(lockFolder));
    if (release) return release;
    await sleep(10 + Math.random() * 80);
  }
  return null;
}
