import { z } from "zod";
import { idInput } from "@/lib/platform/access/inputs";
import { ownerInput, someQuantityInput } from "@/lib/stock/catalogue/inputs";

/** So much of a part. Without an owner, it is whichever stock has enough. */
export const itemInput = z.object({
  partId: idInput,
  quantity: someQuantityInput,
  owner: ownerInput.optional(),
});

export type Item = z.output<typeof itemInput>;
