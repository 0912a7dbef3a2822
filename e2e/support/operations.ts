import "@/lib/listeners";
import path from "node:path";
import { replaceConnection } from "@/db/client";
import type { Db } from "@/db/connection";
import { connectToPglite, startPglite } from "@/db/embedded";
import type { Server } from "./server";
import "./inspect";

/** The admin that every server starts with. */
export const OWNER = { role: "admin", id: 1, name: "Owner", mustChangePassword: false } as const;

/** Runs operations on a server's database, stopping the server meanwhile because the folder takes one process. */
export async function operate<Result>(server: Server, work: (db: Db) => Promise<Result>) {
  await server.stop();
  const opened = await connectToPglite(await startPglite({ dataDir: path.join(server.dataDir, "database") }));
  replaceConnection(opened);
  try {
    return await work(opened.db);
  } finally {
    replaceConnection(undefined);
    await opened.close();
    await server.start();
  }
}
