import type { User } from "@/lib/directory/accounts/user";
import { DUTIES, type Duty } from "@/lib/platform/access/duties";

export const DUTY_LABELS: Record<Duty, string> = {
  imports: "Imports",
  cash: "Cash",
  store: "Store",
  accounts: "Accounts",
};

export const OFFERED_DUTIES: { duty: Duty; opens: string }[] = [
  { duty: "imports", opens: "Import files of calls, correct their sources and undo their own imports." },
  { duty: "cash", opens: "Take engineers' cash, confirm their payments and read the day book." },
  {
    duty: "store",
    opens: "Order, receive and issue parts, and send defectives back. Costs need Accounts too.",
  },
  { duty: "accounts", opens: "See and set Part II figures. Use statements, rates, payouts and exports." },
];

export type UserValues = Record<"name" | "phone" | "email" | "designation" | "password", string> &
  Record<Duty, boolean>;

export function valuesOf(user?: User): UserValues {
  const ticks = Object.fromEntries(DUTIES.map((duty) => [duty, user?.duties.includes(duty) ?? false]));
  return {
    name: user?.name ?? "",
    phone: user?.phone ?? "",
    email: user?.email ?? "",
    designation: user?.designation ?? "",
    password: "",
    ...(ticks as Record<Duty, boolean>),
  };
}

export function dutiesTicked(values: Partial<UserValues>, ticked: boolean): Duty[] {
  return DUTIES.filter((duty) => values[duty] === ticked);
}
