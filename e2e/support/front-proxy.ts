import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

export const BODY_LIMIT = 4_500_000;

/** The front of a serverless host: each request goes to the next copy, and bodies stop at 4.5 MB. */
export async function startFrontProxy(ports: number[]) {
  const passed: { path: string; port: number }[] = [];
  const refused: string[] = [];

  async function relay(request: http.IncomingMessage, response: http.ServerResponse) {
    const { method, url: path = "" } = request;
    const refuse = (status: number, what: string) => {
      refused.push(`${what} of ${method} ${path}`);
      response.writeHead(status).end("Payload too large");
    };
    const body = await buffer(request);
    if (body.length > BODY_LIMIT) return refuse(413, "request");

    const port = ports[passed.length % ports.length] as number;
    passed.push({ path, port });
    const headers = {
      ...request.headers,
      // Compression must not be what keeps a reply within the limit.
      "accept-encoding": "identity",
      "x-forwarded-for": request.socket.remoteAddress,
      "x-forwarded-host": request.headers.host,
      "x-forwarded-proto": "http",
    };
    const onward = http.request({ host: "127.0.0.1", port, method, path, headers, agent: false });
    const [reply] = (await once(onward.end(body), "response")) as [http.IncomingMessage];
    const begin = () => response.writeHead(reply.statusCode ?? 502, reply.headers);
    // Next sends nearly everything in chunks, so only what the app marks as a stream counts as one.
    if (reply.headers["x-accel-buffering"] === "no") return pipeline(reply, begin());
    const whole = await buffer(reply);
    if (whole.length > BODY_LIMIT) return refuse(500, "response");
    begin().end(whole);
  }

  const server = http.createServer({ keepAliveTimeout: 75_000 }, (request, response) =>
    relay(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    passed,
    refused,
    stop: () => server.close().closeAllConnections(),
  };
}
