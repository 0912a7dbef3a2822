import { toast } from "sonner";

/** Leaves by a full page load, so that nothing of the user's stays in the router's cache. */
export async function signOutAndLeave(): Promise<void> {
  try {
    const { signOut } = await import("next-auth/react");
    await signOut({ redirect: false });
    window.location.assign("/");
  } catch {
    toast.error("Could not log out. Check the connection and try again.");
  }
}
