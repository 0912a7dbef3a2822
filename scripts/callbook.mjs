import { prepare } from "./prepare.mjs";

await prepare({ app: ["start", "demo"].includes(process.argv[2] ?? "") });
// In this process, so that a signal reaches the server itself.
await import(new URL("../dist/callbook.mjs", import.meta.url).href);
