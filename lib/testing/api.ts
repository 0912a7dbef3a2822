import { expect } from "vitest";
import { issueToken } from "@/lib/directory/accounts/tokens";
import { ENDPOINTS } from "@/lib/rest/endpoints";
import { errorReply } from "@/lib/rest/errors";
import { router } from "@/lib/rest/router";

process.env.SESSION_SECRET ??= crypto.randomUUID();

const handleApi = router(ENDPOINTS);

export const bearer = (actor) => ({
  authorization: `Bearer ${issueToken({ ...actor, credentialVersion: 1 })}`,
});

/** Sends `"PUT calldetails/update/3"` as this actor, or with no token for null. Plain objects go as JSON. */
export function requestApi(actor, line, body, headers = {}) {
  const [method, path] = line.split(/ (.*)/s);
  return handleApi(
    new Request(`http://localhost/api/${path}`, {
      method,
      headers: { ...(actor && bearer(actor)), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: "half",
    }),
  );
}

function replySchema(line) {
  const wanted = line.replace(/\/?(\?.*)?$/s, "").replace(/\/\d+/g, "/{id}");
  return ENDPOINTS.find(({ method, path }) => `${method} ${path}` === wanted).reply;
}

/** The status and JSON of a reply, which must be just what its route declares. */
export async function api(actor, line, body, headers) {
  const response = await requestApi(actor, line, body, headers);
  const json = await response.json();
  if (response.ok) expect(replySchema(line).parse(json)).toEqual(json);
  else if (!json.message) expect(errorReply.parse(json)).toEqual(json);
  return { status: response.status, body: json };
}
