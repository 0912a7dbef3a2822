import { createHash, X509Certificate } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { freePort } from "@/scripts/free-port";
import { endProgram, spawnProgram, untilPrinted } from "./command";

/** Runs deploy/Caddyfile on loopback, under a certificate authority that only this test knows. */
export async function startCaddy(name: string, upstream: string) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "callbook-caddy-"));
  const port = await freePort();
  const options = `{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port ${port}
    http_port ${await freePort()}
    storage file_system ${folder}
  }\n`;
  const shipped = fs.readFileSync("deploy/Caddyfile", "utf8");
  if (!shipped.includes("127.0.0.1:3000"))
    throw new Error("The Caddyfile must name Callbook's default address");
  const file = path.join(folder, "Caddyfile");
  fs.writeFileSync(
    file,
    options + shipped.replace("callbook.example.com", name).replace("127.0.0.1:3000", upstream),
  );
  const home = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const running = spawnProgram("caddy", ["run", "--config", file], home);
  await untilPrinted(running, "certificate obtained successfully");

  const authority = (level: string) =>
    fs.readFileSync(path.join(folder, `pki/authorities/local/${level}.crt`));
  const { publicKey } = new X509Certificate(authority("intermediate"));
  const fingerprint = createHash("sha256")
    .update(publicKey.export({ type: "spki", format: "der" }))
    .digest("base64");
  return {
    port,
    rootCertificate: authority("root"),
    /** They make one Chromium find the name here and accept this authority's key. */
    browserFlags: [
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${name} 127.0.0.1:${port}, MAP * ~NOTFOUND`,
      `--ignore-certificate-errors-spki-list=${fingerprint}`,
    ],
    async stop() {
      await endProgram(running);
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
