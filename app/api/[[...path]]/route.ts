import { ENDPOINTS } from "@/lib/rest/endpoints";
import { router } from "@/lib/rest/router";

const handle = router(ENDPOINTS);

export {
  handle as DELETE,
  handle as GET,
  handle as HEAD,
  handle as OPTIONS,
  handle as PATCH,
  handle as POST,
  handle as PUT,
};
