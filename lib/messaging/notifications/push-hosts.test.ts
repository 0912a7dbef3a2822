import { expect, test } from "vitest";
import { isPushEndpoint } from "./push-hosts";

const EXTRA = ["push.example.org", "127.0.0.1:4500"];

test.each([
  "https://fcm.googleapis.com/fcm/send/a",
  "https://updates.push.services.mozilla.com/wpush/v2/a",
  "https://wns2-pn1p.notify.windows.com/w/?token=a",
  "https://WEB.push.apple.com:443/a",
  "https://push.example.org/a",
  "http://127.0.0.1:4500/a",
])("%s is accepted", (endpoint) => expect(isPushEndpoint(endpoint, EXTRA)).toBe(true));

test.each([
  "http://fcm.googleapis.com/a",
  "http://push.example.org/a",
  "https://fcm.googleapis.com:8443/a",
  "https://fcm.googleapis.com.example.com/a",
  "https://fcm.googleapis.com@example.com/a",
  "https://user@fcm.googleapis.com/a",
  "https://example.com/.push.apple.com",
  "https://notpush.apple.com/a",
  "http://127.0.0.1:4501/a",
  "ftp://fcm.googleapis.com/a",
  "fcm.googleapis.com",
])("%s is refused", (endpoint) => expect(isPushEndpoint(endpoint, EXTRA)).toBe(false));
