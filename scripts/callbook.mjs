import { prepare } from "./prepare.mjs";

// npm passes a signal only to its shell, which dies of it and would leave the server running.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), 100).unref();
}

await prepare({ app: ["start", "demo"].includes(process.argv[2] ?? "") });
// In this process, so that a signal reaches the server itself.
await import(new URL("../dist/callbook.mjs", import.meta.url).href);
