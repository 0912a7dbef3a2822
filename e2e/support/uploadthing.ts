import { createHash, createHmac, randomUUID } from "node:crypto";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

type Route = { metadata: object; callbackUrl: string; callbackSlug: string; awaitServerData: boolean };
type Stored = { bytes: Buffer<ArrayBuffer>; customId: string | null; type: string };

const refuse = (status: number, error: string) => Response.json({ error }, { status });

/** UploadThing's ingest, file and API hosts on one loopback port. Give a server its `env`. */
export class UploadThingStandIn {
  readonly files = new Map<string, Stored>();
  /** While set, every request gets 503. */
  down = false;
  url = "";
  private readonly appId = "callbooktest";
  private readonly apiKey = `sk_live_${randomUUID()}`;
  private readonly routes = new Map<string, Route>();
  private readonly results = new Map<string, unknown>();
  private readonly server = http.createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const request = new Request(this.url + incoming.url, {
      method: incoming.method,
      headers: incoming.headers as Record<string, string>,
      body: body.length > 0 ? new Uint8Array(body) : undefined,
    });
    const response = await this.answer(request).catch((error) => refuse(500, String(error)));
    outgoing.writeHead(response.status, {
      ...Object.fromEntries(response.headers),
      "access-control-allow-origin": "*",
      "access-control-allow-methods": "*",
      "access-control-allow-headers": "*",
    });
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, "127.0.0.1", resolve));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }

  get env() {
    return {
      UPLOADTHING_TOKEN: btoa(JSON.stringify({ apiKey: this.apiKey, appId: this.appId, regions: ["bom1"] })),
      UPLOADTHING_API_URL: this.url,
      UPLOADTHING_INGEST_URL: this.url,
    };
  }

  private sign(text: string) {
    return `hmac-sha256=${createHmac("sha256", this.apiKey).update(text).digest("hex")}`;
  }

  private async answer(request: Request) {
    const url = new URL(request.url);
    if (request.method === "OPTIONS") return new Response();
    if (this.down) return refuse(503, "Unavailable");
    if (request.method === "POST") return this.answerApi(url.pathname, request);
    if (url.pathname.startsWith("/f/")) return this.serve(url.pathname.slice(3), request);

    const signature = url.searchParams.get("signature");
    url.searchParams.delete("signature");
    if (signature !== this.sign(url.href)) return refuse(403, "Invalid signature");
    if (Number(url.searchParams.get("expires")) < Date.now()) return refuse(403, "The URL has expired");
    return request.method === "HEAD" ? new Response() : this.ingest(url, request);
  }

  private async answerApi(path: string, request: Request) {
    if (request.headers.get("x-uploadthing-api-key") !== this.apiKey) return refuse(401, "Invalid API key");
    const body = await request.json();
    if (path === "/v6/deleteFiles") {
      const doomed = [...this.files].filter(
        ([key, { customId }]) => body.fileKeys?.includes(key) || body.customIds?.includes(customId),
      );
      for (const [key] of doomed) this.files.delete(key);
      return Response.json({ success: true, deletedCount: doomed.length });
    }
    if (path === "/route-metadata") for (const key of body.fileKeys) this.routes.set(key, body);
    else if (path === "/callback-result") this.results.set(body.fileKey, body.callbackData);
    else return refuse(404, "No such route");
    return Response.json({ ok: true });
  }

  private serve(key: string, request: Request) {
    const file = this.files.get(key);
    if (!file) return refuse(404, "No such file");
    const range = request.headers.get("range")?.match(/^bytes=(\d+)-(\d+)$/);
    const bytes = range ? file.bytes.subarray(Number(range[1]), Number(range[2]) + 1) : file.bytes;
    return new Response(bytes, { status: range ? 206 : 200, headers: { "content-type": file.type } });
  }

  private async ingest(url: URL, request: Request) {
    const signed = (name: string) => decodeURIComponent(url.searchParams.get(`x-ut-${name}`) ?? "");
    const key = url.pathname.slice(1);
    const bytes = Buffer.from(await ((await request.formData()).get("file") as File).arrayBuffer());
    const route = this.routes.get(key);
    if (signed("identifier") !== this.appId) return refuse(403, "Unknown app");
    if (bytes.length > Number(signed("file-size"))) return refuse(413, "Larger than was signed for");
    if (this.files.has(key)) return refuse(409, "Already uploaded");
    if (signed("slug") && !route) return refuse(400, "The route's metadata was not registered");

    const stored = { customId: signed("custom-id") || null, type: signed("file-type") };
    this.files.set(key, { ...stored, bytes });
    const ufsUrl = `${this.url}/f/${key}`;
    const fileHash = createHash("md5").update(bytes).digest("hex");
    const place = { url: ufsUrl, appUrl: ufsUrl, ufsUrl, fileHash };
    if (route)
      await this.callBack(route, { ...stored, ...place, key, name: signed("file-name"), size: bytes.length });
    return Response.json({ ...place, serverData: (route?.awaitServerData && this.results.get(key)) || null });
  }

  private async callBack({ callbackUrl, callbackSlug, metadata }: Route, file: object) {
    const url = new URL(callbackUrl);
    if (url.hostname !== "127.0.0.1") throw new Error(`The callback is not on loopback: ${callbackUrl}`);
    url.searchParams.set("slug", callbackSlug);
    const body = JSON.stringify({ status: "uploaded", origin: this.url, metadata, file });
    const headers = {
      "content-type": "application/json",
      "uploadthing-hook": "callback",
      "x-uploadthing-signature": this.sign(body),
    };
    const response = await fetch(url, { method: "POST", headers, body });
    if (!response.ok) throw new Error(`The callback got ${response.status}`);
  }
}
