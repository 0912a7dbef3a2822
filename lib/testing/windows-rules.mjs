// Preloaded into a process on Linux, this makes Node call itself Windows and refuse what Windows refuses.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import path from "node:path";

const real = { ...fs, promises: { ...fs.promises }, listen: net.Server.prototype.listen };
const refusal = (code, syscall) =>
  Object.assign(new Error(`${code}: on Windows, ${syscall}`), { code, syscall });

/** Only what is open for writing can be synced, and a folder never is. */
function checkSync(descriptor) {
  const [, flags] = /flags:\s*(\d+)/.exec(real.readFileSync(`/proc/self/fdinfo/${descriptor}`, "utf8"));
  if ((Number.parseInt(flags, 8) & 3) === 0) throw refusal("EPERM", "fsync");
}

function checkName(file, syscall) {
  const name = path.basename(String(file));
  if (/[<>:"|?*\\]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name)) throw refusal("ENOENT", syscall);
}

function openFiles() {
  return real.readdirSync("/proc/self/fd").flatMap((descriptor) => {
    try {
      return real.readlinkSync(`/proc/self/fd/${descriptor}`);
    } catch {
      return [];
    }
  });
}

/** Nothing replaces a folder or an open file, and a folder with an open file in it does not move. */
function checkRename(from, to) {
  checkName(to, "rename");
  const isInTheWay = (file) => file === path.resolve(to) || file.startsWith(`${path.resolve(from)}/`);
  if (real.statSync(to, { throwIfNoEntry: false })?.isDirectory() || openFiles().some(isInTheWay))
    throw refusal("EPERM", "rename");
}

fs.fsyncSync = (descriptor) => {
  checkSync(descriptor);
  real.fsyncSync(descriptor);
};

fs.renameSync = (from, to) => {
  checkRename(from, to);
  real.renameSync(from, to);
};

fs.symlinkSync = () => {
  throw refusal("EPERM", "symlink");
};

const scanned = new Set();

fs.promises.rename = async (from, to) => {
  checkRename(from, to);
  // A virus scanner has each new file open for a moment.
  if (scanned.size < scanned.add(from).size) throw refusal("EBUSY", "rename");
  await real.promises.rename(from, to);
};

fs.promises.open = async (file, ...rest) => {
  checkName(file, "open");
  const handle = await real.promises.open(file, ...rest);
  const sync = handle.sync.bind(handle);
  handle.sync = async () => {
    checkSync(handle.fd);
    await sync();
  };
  return handle;
};

// There are no sockets in folders. Linux's abstract ones are like named pipes: one holder, and gone when it is.
net.Server.prototype.listen = function (address, ...rest) {
  if (typeof address !== "string") return real.listen.call(this, address, ...rest);
  if (!address.startsWith("\\\\.\\pipe\\")) throw refusal("EACCES", "listen");
  return real.listen.call(this, `\0${address}`, ...rest);
};

Object.defineProperty(process, "platform", { value: "win32" });
syncBuiltinESMExports();
