"use server";

import { type PhoneSettings, savePhoneSettings } from "@/lib/field/app-settings/phone-settings";
import type { Ticks } from "@/lib/field/finishing/rule";
import {
  type AddedRule,
  addFinishingRule,
  changeFinishingRule,
  removeFinishingRule,
} from "@/lib/field/finishing/save-rule";
import { type Outcome, perform, performOnce } from "@/lib/web/action";

export async function addRuleAction(
  input: Parameters<typeof addFinishingRule>[1],
  key: string,
): Promise<Outcome<AddedRule>> {
  return performOnce(addFinishingRule, input, key);
}

export async function changeRuleAction(id: number, ticks: Partial<Ticks>): Promise<Outcome<unknown>> {
  return perform(changeFinishingRule, { ...ticks, id });
}

export async function removeRuleAction(id: number): Promise<Outcome<unknown>> {
  return perform(removeFinishingRule, { id });
}

export async function savePhoneSettingsAction(input: PhoneSettings): Promise<Outcome<unknown>> {
  return perform(savePhoneSettings, input);
}
