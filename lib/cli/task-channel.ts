import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import { type Actor, SYSTEM } from "@/lib/platform/access/actor";
import { describeFailure } from "@/lib/platform/access/problem";
import { closeDatabase, isFolderInUse, openDatabase } from "@/lib/platform/database/lifecycle";
import { randomSecret, sameSecret } from "@/lib/platform/settings/secrets";
import { settings } from "@/lib/platform/settings/settings";
import { OPENINGS, TASKS } from "./tasks";

type Tasks = typeof TASKS;
type Reply = { output: unknown } | { error: string };
type OnProgress = (progress: unknown) => void;
type Task = (actor: Actor, input: unknown, onProgress: OnProgress) => Promise<unknown>;

export const TASK_PATH = "/_callbook/task";
const MOST_BYTES = 1_000_000;

function contactFile(): string {
  return path.join(settings().DATA_DIR, "server.json");
}

async function runHere(name: string, input: unknown, onProgress: OnProgress): Promise<Reply> {
  if (!Object.hasOwn(TASKS, name)) return { error: "Restart the server: it is older than this command." };
  try {
    return { output: await (TASKS[name as keyof Tasks] as Task)(SYSTEM, input, onProgress) };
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
      if (!(Number(request.headers["content-length"]) <= MOST_BYTES)) {
        response.writeHead(413).end(JSON.stringify({ error: "A command's arguments must be under 1 MB" }));
        return;
      }
      const { name, input } = (await json(request)) as { name: string; input: unknown };
      // So that the command can tell a server that died at its task from one that never took it.
      response.flushHeaders();
      response.socket?.uncork();
      // One line of JSON for each step, then the reply.
      const reply = await runHere(name, input, (progress) => {
        response.write(`${JSON.stringify({ progress })}\n`);
        // Node would hold the line back until this thread is free, which the embedded database delays.
        response.socket?.uncork();
      });
      response.end(JSON.stringify(reply));
    },
  };
}

/** Not readline, whose newer versions also end a line at U+2028, which JSON leaves unescaped. */
async function* linesOf(response: http.IncomingMessage): AsyncGenerator<string> {
  let unfinished = "";
  for await (const chunk of response.setEncoding("utf8")) {
    const lines = (chunk as string).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

async function runInServer(name: string, input: unknown, onProgress: OnProgress): Promise<Reply> {
  let started = false;
  try {
    const { url, secret } = JSON.parse(fs.readFileSync(contactFile(), "utf8"));
    // Not fetch, which gives up on a task after five minutes.
    const headers = { authorization: `Bearer ${secret}` };
    const request = http.request(new URL(TASK_PATH, url), { method: "POST", headers, agent: false });
    const [response] = await once(request.end(JSON.stringify({ name, input })), "response");
    started = true;
    for await (const line of linesOf(response)) {
      const message = JSON.parse(line);
      if (!("progress" in message)) return message;
      onProgress(message.progress);
    }
    throw new Error("No reply");
  } catch {
    return {
      error: started
        ? "The server stopped before it answered. The work was done wholly or not at all: run the command again."
        : `${settings().DATA_DIR} is in use by a Callbook that is not answering. Try again shortly.`,
    };
  }
}

async function runAnywhere(name: string, input: unknown, onProgress: OnProgress): Promise<Reply> {
  try {
    await openDatabase({ upgradePostgres: false, ...OPENINGS[name] });
  } catch (error) {
    if (isFolderInUse(error)) return runInServer(name, input, onProgress);
    throw error;
  }
  return runHere(name, input, onProgress).finally(closeDatabase);
}

/** Works whether or not a server is running on the same database. */
export async function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[1],
  onProgress?: Parameters<Tasks[Name]>[2],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const reply = await runAnywhere(name, input, (progress) =>
    (onProgress as OnProgress | undefined)?.(progress),
  );
  if ("error" in reply) throw new Error(reply.error);
  return reply.output as Awaited<ReturnType<Tasks[Name]>>;
}
