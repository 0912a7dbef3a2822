import { prepare } from "./prepare.mjs";

// npm passes a signal only to its shell, which dies of it and would leave the server running.
if (process.env.npm_lifecycle_event) {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, "SIGTERM"), 100).unref();
}

// `npm run dev` is the demo under Next's development server, which needs no build.
const dev = process.env.npm_lifecycle_event === "dev";
if (dev) process.env.CALLBOOK_DEV = "1";

await prepare({ app: !dev && ["start", "demo"].includes(process.argv[2] ?? "") });
// In this process, so that a signal reaches the server itself.
await import(new URL("../dist/callbook.mjs", import.meta.url).href);
