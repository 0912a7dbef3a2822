import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as wait } from "node:timers/promises";

/** What can befall a request. `late` fails at once and reaches the server afterwards, behind those that followed it. */
export const FATES = [
  "fine",
  "dropped",
  "replyLost",
  "delayed",
  "late",
  "repeated",
  "requestCut",
  "replyCut",
] as const;
export type Fate = (typeof FATES)[number] | "held";

/** The mobile network between a phone and the server. It is also what the service worker's requests pass through. */
export async function startLine(serverUrl: string) {
  const { port } = new URL(serverUrl);
  const underWay = new Set<Promise<unknown>>();
  const line = {
    url: "",
    fateOf: (_path: string): Fate => "fine",
    settled: () => Promise.all(underWay),
    stop: () => server.close().closeAllConnections(),
  };

  async function relay(request: http.IncomingMessage, response: http.ServerResponse) {
    const { method, url: path = "", headers } = request;
    const body = await buffer(request);
    const open = () => http.request({ host: "127.0.0.1", port, method, path, headers, agent: false });
    async function forward() {
      const [reply] = (await once(open().end(body), "response")) as [http.IncomingMessage];
      return { reply, whole: await buffer(reply) };
    }
    const fate = line.fateOf(path);
    if (fate === "held") return;
    if (fate === "dropped" || fate === "late" || fate === "requestCut") response.destroy();
    if (fate === "dropped") return;
    if (fate === "requestCut") {
      const cut = open().on("error", () => undefined);
      cut.write(body.subarray(0, body.length / 2), () => cut.destroy());
      return;
    }
    if (fate === "delayed" || fate === "late") await wait(fate === "late" ? 2500 : 700);
    const [{ reply, whole }] = await Promise.all([forward(), fate === "repeated" && forward()]);
    if (fate === "replyLost" || fate === "late") return response.destroy();
    // A browser silently sends a request again if it fails on a connection that it has used before.
    response.writeHead(reply.statusCode ?? 502, { ...reply.headers, connection: "close" });
    if (fate === "replyCut") response.write(whole.subarray(0, whole.length / 2), () => response.destroy());
    else response.end(whole);
  }

  const server = http.createServer((request, response) => {
    const relayed = relay(request, response).catch(() => response.destroy());
    underWay.add(relayed);
    relayed.then(() => underWay.delete(relayed));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  line.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return line;
}
