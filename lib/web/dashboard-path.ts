import type { SignedIn } from "@/lib/platform/access/actor";

export function dashboardPath({ role, id }: Pick<SignedIn, "role" | "id">): string {
  if (role === "admin") return "/admin/dashboard";
  return role === "teamLeader" ? `/teamleader/dashboard/${id}` : "/engineer";
}
