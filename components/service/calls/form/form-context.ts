import { createContext, use } from "react";
import type { Desk } from "@/components/client/desk";
import { useFormKit } from "@/components/form/form";
import type { FormKit } from "@/components/form/use-form";
import type { CallChoices } from "@/lib/directory/masters/call-choices";
import type { BackEnd } from "@/lib/platform/uploaded-files/storage";
import type { Call } from "@/lib/service/calls/call";
import type { Day } from "@/lib/values/day";
import type { Conversion } from "./conversion";
import type { FormValues } from "./form-values";

export type FormKind = "add" | "edit" | "partTwo";

export type FormSetup = {
  kind: FormKind;
  role: Desk["role"];
  userId: number;
  withPartTwo: boolean;
  /** Null for a new call. */
  call: Call | null;
  conversion: Conversion | null;
  choices: CallChoices;
  openedOn: Day;
  timeZone: string;
  backEnd: BackEnd;
  listPath: string;
  /** The list with the filters that the user left. */
  returnTo: string;
};

export const FormSetupContext = createContext<FormSetup | null>(null);

export function useFormSetup(): FormSetup {
  const setup = use(FormSetupContext);
  if (!setup) throw new Error("Call fields belong inside a CallForm");
  return setup;
}

export const useCallForm = (): FormKit<FormValues> => useFormKit();
