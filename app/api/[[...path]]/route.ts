import { ENDPOINTS } from "@/lib/rest/endpoints";
import { router } from "@/lib/rest/router";
import { deliverAfter } from "@/lib/web/deliver-after";

const route = router(ENDPOINTS);

async function handle(request: Request): Promise<Response> {
  const response = await route(request);
  if (response.ok && request.headers.has("authorization"))
    deliverAfter(request.method === "GET" ? "read" : "write");
  return response;
}

export {
  handle as DELETE,
  handle as GET,
  handle as HEAD,
  handle as OPTIONS,
  handle as PATCH,
  handle as POST,
  handle as PUT,
};
