import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { SYSTEM } from "@/lib/access/actor";
import type { Operation } from "@/lib/access/operation";
import { describeFailure } from "@/lib/access/problem";
import { randomSecret, sameSecret } from "@/lib/settings/secrets";
import { settings } from "@/lib/settings/settings";
import { closeDatabase, isFolderInUse, openDatabase } from "@/lib/storage/lifecycle";
import { TASKS } from "./tasks";

type Tasks = typeof TASKS;
type Reply = { output: unknown } | { error: string };

export const TASK_PATH = "/_callbook/task";

function contactFile(): string {
  return path.join(settings().DATA_DIR, "server.json");
}

async function runHere(name: string, input: unknown): Promise<Reply> {
  if (!Object.hasOwn(TASKS, name)) return { error: "Restart the server: it is older than this command." };
  try {
    return { output: await (TASKS[name as keyof Tasks] as Operation)(SYSTEM, input) };
  } catch (error) {
    return { error: describeFailure(error).message };
  }
}

export type TaskChannel = {
  serve: (request: http.IncomingMessage, response: http.ServerResponse) => Promise<void>;
  close: () => void;
};

/** Behind a proxy everyone comes from loopback, so a command proves itself by reading a file in DATA_DIR. */
export function openTaskChannel(url: string): TaskChannel {
  const secret = randomSecret();
  const close = (): void => fs.rmSync(contactFile(), { force: true });
  close();
  fs.writeFileSync(contactFile(), JSON.stringify({ url, secret }), { mode: 0o600 });
  return {
    close,
    async serve(request, response): Promise<void> {
      if (!sameSecret(request.headers.authorization ?? "", `Bearer ${secret}`)) {
        response.writeHead(403).end(JSON.stringify({ error: "You are not allowed to do this" }));
        return;
      }
      const { name, input } = (await json(request)) as { name: string; input: unknown };
      response.end(JSON.stringify(await runHere(name, input)));
    },
  };
}

async function runInServer(name: string, input: unknown): Promise<Reply> {
  try {
    const { url, secret } = JSON.parse(fs.readFileSync(contactFile(), "utf8"));
    // Not fetch, which gives up on a task after five minutes.
    const headers = { authorization: `Bearer ${secret}` };
    const request = http.request(new URL(TASK_PATH, url), { method: "POST", headers, agent: false });
    const [response] = await once(request.end(JSON.stringify({ name, input })), "response");
    return (await json(response)) as Reply;
  } catch {
    return {
      error: `${settings().DATA_DIR} is in use by a Callbook that is not answering. Try again shortly.`,
    };
  }
}

async function runAnywhere(name: string, input: unknown): Promise<Reply> {
  try {
    await openDatabase();
  } catch (error) {
    if (isFolderInUse(error)) return runInServer(name, input);
    throw error;
  }
  return runHere(name, input).finally(closeDatabase);
}

/** Works whether or not a server is running on the same database. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[1],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const reply = await runAnywhere(name, input);
  if ("error" in reply) throw new Error(reply.error);
  return reply.output as Awaited<ReturnType<Tasks[Name]>>;
}
