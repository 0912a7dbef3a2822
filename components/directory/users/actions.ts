"use server";

import { deleteUser } from "@/lib/directory/accounts/delete-user";
import { createUser, updateUser } from "@/lib/directory/accounts/save-user";
import type { User } from "@/lib/directory/accounts/user";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function createUserAction(
  input: Parameters<typeof createUser>[1],
  key: string,
): Promise<Outcome<User>> {
  return performOnce(createUser, input, key);
}

export async function updateUserAction(input: Parameters<typeof updateUser>[1]): Promise<Outcome<User>> {
  return perform(updateUser, input);
}

export async function deleteUserAction(input: Parameters<typeof deleteUser>[1]): Promise<Outcome<void>> {
  return perform(deleteUser, input);
}
