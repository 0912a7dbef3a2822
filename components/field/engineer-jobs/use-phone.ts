import { useEffect, useState } from "react";
import { CHANGES, FIRST_RELEASE_LIST, type Phone, readPhone } from "@/lib/field/phone-queue/phone-store";

async function takeOverIfNeeded(): Promise<void> {
  const databases = await indexedDB.databases?.();
  const hasDrafts = databases?.some(({ name }) => name === "callbook-engineer") ?? true;
  if (hasDrafts || localStorage.getItem(FIRST_RELEASE_LIST))
    await (await import("@/lib/field/phone-queue/first-release")).takeOverFirstRelease();
}

/** What the phone holds, whichever tab or worker changed it. Null until it is read. */
export function usePhone(): Phone | "noStorage" | null {
  const [phone, setPhone] = useState<Phone | "noStorage" | null>(null);
  useEffect(() => {
    const read = (): Promise<void> =>
      readPhone().then(setPhone, () => setPhone((shown) => shown ?? "noStorage"));
    const channel = new BroadcastChannel(CHANGES);
    channel.onmessage = read;
    // A frozen tab hears nothing.
    document.addEventListener("visibilitychange", read);
    // What could not be taken over stays where it is, for the next start.
    takeOverIfNeeded().then(read, read);
    return () => {
      channel.close();
      document.removeEventListener("visibilitychange", read);
    };
  }, []);
  return phone;
}
