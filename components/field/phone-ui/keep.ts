import { toast } from "sonner";
import { write } from "@/lib/field/phone-queue/phone-store";

/** Writes to the phone, and says so if that fails. */
export function keep(...writing: Parameters<typeof write>): Promise<boolean> {
  return write(...writing).then(
    () => true,
    () => {
      toast.error("This phone could not store that. Free some space, then try again.", { id: "not-kept" });
      return false;
    },
  );
}
