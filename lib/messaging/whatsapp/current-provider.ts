import { settings } from "@/lib/platform/settings/settings";
import { gatewayProvider } from "./gateway";
import { metaProvider } from "./meta";
import type { Provider } from "./provider";

export function currentProvider(): Provider | null {
  const name = settings().WHATSAPP_PROVIDER;
  return name ? { meta: metaProvider, gateway: gatewayProvider }[name] : null;
}
