import { expect, test } from "vitest";
import { settleClientAddress } from "./client-address";

test.each([
  [0, "claimed", "socket"],
  [1, "claimed, client", "client"],
  [2, "claimed, client, edge", "client"],
  [1, undefined, "socket"],
])("behind %i proxies, %s comes from %s", (proxies, forwardedFor, address) => {
  const headers = { "x-forwarded-for": forwardedFor };
  settleClientAddress(headers, "socket", proxies);
  expect(headers["x-forwarded-for"]).toBe(address);
});
