import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

type Reply = { status: number; headers?: Record<string, string> } | "silence";
type Payload = { title: string; body: string; url: string; tag: string };

const decode = (text: string) => Buffer.from(text, "base64url");
const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync("sha256", secret, salt, info, length));

/** RFC 8292. Returns the sender's key and subject if the token is good. */
function checkVapid(authorization: string, audience: string) {
  const [, header = "", claims = "", signature = "", publicKey = ""] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (!publicKey) return null;
  const [x, y] = [1, 33].map((start) => decode(publicKey).toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = verify(
    "sha256",
    Buffer.from(`${header}.${claims}`),
    { key, dsaEncoding: "ieee-p1363" },
    decode(signature),
  );
  const { aud, exp, sub } = JSON.parse(decode(claims).toString());
  const lifetime = exp - Date.now() / 1000;
  const contactable = /^(mailto|https):/.test(sub) && !sub.includes("localhost");
  const good = signed && aud === audience && lifetime > 0 && lifetime <= 86_400 && contactable;
  return good ? { publicKey, subject: sub as string } : null;
}

/** A browser's subscription, and what has reached it. */
class PushDevice {
  private readonly pair = createECDH("prime256v1");
  private readonly auth = randomBytes(16);
  /** As `PushSubscription.toJSON()` gives it. */
  readonly subscription: { endpoint: string; keys: { p256dh: string; auth: string } };
  readonly received: Payload[] = [];
  /** Answers for the next requests, in place of accepting them. */
  readonly replies: Reply[] = [];
  /** When set, any other sender is refused. */
  serverKey?: string;
  subject?: string;
  requests = 0;

  constructor(endpoint: string, serverKey?: string) {
    const keys = { p256dh: this.pair.generateKeys("base64url"), auth: this.auth.toString("base64url") };
    this.subscription = { endpoint, keys };
    this.serverKey = serverKey;
  }

  /** RFC 8291. */
  decrypt(body: Buffer): Payload {
    const salt = body.subarray(0, 16);
    const senderKey = body.subarray(21, 21 + body.readUInt8(20));
    const record = body.subarray(21 + senderKey.length);
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.pair.getPublicKey(), senderKey]);
    const secret = derive(this.pair.computeSecret(senderKey), this.auth, info, 32);
    const decipher = createDecipheriv(
      "aes-128-gcm",
      derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
      derive(secret, salt, "Content-Encoding: nonce\0", 12),
    ).setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    return JSON.parse(padded.toString("utf8", 0, padded.lastIndexOf(2)));
  }
}

/** A push service on loopback. Name its `host` in PUSH_HOSTS. */
export async function startPushService() {
  const devices = new Map<string, PushDevice>();

  function answer({ url = "", headers }: http.IncomingMessage, body: Buffer): Reply {
    const device = devices.get(url);
    if (!device) return { status: 404 };
    device.requests += 1;
    const sender = checkVapid(headers.authorization ?? "", `http://${host}`);
    if (!sender) return { status: 401 };
    if (device.serverKey && device.serverKey !== sender.publicKey) return { status: 403 };
    if (!headers.ttl || headers["content-encoding"] !== "aes128gcm") return { status: 400 };
    if (body.length > 4096) return { status: 413 };
    const scripted = device.replies.shift();
    if (scripted) return scripted;
    device.subject = sender.subject;
    device.received.push(device.decrypt(body));
    return { status: 201 };
  }

  const server = http.createServer(async (request, response) => {
    const reply = answer(request, await buffer(request));
    if (reply !== "silence") response.writeHead(reply.status, reply.headers).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    host,
    newDevice(serverKey?: string) {
      const path = `/push/${randomUUID()}`;
      const device = new PushDevice(`http://${host}${path}`, serverKey);
      devices.set(path, device);
      return device;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
