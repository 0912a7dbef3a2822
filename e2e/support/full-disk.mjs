// Preloaded into a server where no file system can be mounted. While the file FULL_DISK_FLAG exists, the two calls
// that the database and uploads write with cannot make a file larger.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { writeSync } = fs;
const { writeFile } = fs.promises;

const isFull = () => fs.existsSync(process.env.FULL_DISK_FLAG);
const noSpace = () => Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" });

fs.writeSync = (descriptor, ...args) => {
  const [, , length, position] = args;
  if (isFull() && position + length > fs.fstatSync(descriptor).size) throw noSpace();
  return writeSync(descriptor, ...args);
};

fs.promises.writeFile = async (file, data, options) => {
  if (!isFull()) return writeFile(file, data, options);
  await writeFile(file, "", options);
  throw noSpace();
};

syncBuiltinESMExports();
