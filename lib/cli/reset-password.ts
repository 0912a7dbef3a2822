import { randomSecret } from "@/lib/platform/settings/secrets";
import { runTask } from "./task-channel";

export async function resetPassword(login: string): Promise<void> {
  const password = randomSecret(12);
  const { name } = await runTask("resetAdminPassword", { login, password });
  console.log(`${name} is signed out everywhere.\nNew password: ${password}`);
}
