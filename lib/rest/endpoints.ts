import type { Endpoint } from "./endpoint";
import { healthEndpoint } from "./health";

/** Every route of the HTTP API. */
export const ENDPOINTS: readonly Endpoint[] = [healthEndpoint];
