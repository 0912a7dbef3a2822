import { callExportEndpoint } from "./calls/export";
import { CALL_READ_ENDPOINTS } from "./calls/reads";
import { CALL_WRITE_ENDPOINTS } from "./calls/writes";
import type { Endpoint } from "./endpoint";
import { healthEndpoint } from "./health";
import { uploadEndpoint } from "./imports";
import { MASTER_ENDPOINTS } from "./masters/endpoints";
import { SESSION_ENDPOINTS } from "./sessions";

/** Every route of the HTTP API. */
export const ENDPOINTS: readonly Endpoint[] = [
  healthEndpoint,
  ...SESSION_ENDPOINTS,
  ...MASTER_ENDPOINTS,
  ...CALL_READ_ENDPOINTS,
  ...CALL_WRITE_ENDPOINTS,
  callExportEndpoint,
  uploadEndpoint,
];
