import { randomUUID } from "node:crypto";
import fs from "node:fs";
import type { Server } from "./server";

/** The header that makes a POST to a page run the server action of this name. */
export function actionHeader(name: string) {
  const { node } = JSON.parse(fs.readFileSync(".next/server/server-reference-manifest.json", "utf8"));
  const id = Object.keys(node).find((key) => node[key].exportedName === name);
  if (!id) throw new Error(`The build has no server action named ${name}`);
  return { "next-action": id };
}

/** Sends what the booking page sends. */
export const book = (server: Server, values: object, headers = {}) =>
  fetch(`${server.url}/book`, {
    method: "POST",
    headers: { ...actionHeader("bookServiceAction"), origin: server.url, ...headers },
    body: JSON.stringify([
      {
        name: "Asha",
        mobile: "9000000001",
        address: "Lake Road",
        serviceTypeId: 1,
        formKey: randomUUID(),
        ...values,
      },
    ]),
  });
