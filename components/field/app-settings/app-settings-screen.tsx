import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import { getPhoneSettings } from "@/lib/field/app-settings/phone-settings";
import { listFinishingRules } from "@/lib/field/finishing/list-rules";
import { perform } from "@/lib/web/action";
import { CommissionSwitch } from "./commission-switch";
import { RuleList } from "./rule-list";

async function loadSections(): Promise<ReactElement> {
  const [rules, choices, settings] = await Promise.all([
    perform(listFinishingRules, {}),
    perform(listCallChoices, {}),
    perform(getPhoneSettings, {}),
  ]);
  if (!rules.ok) return <LoadFailed what="the rules" message={rules.problem.message} />;
  if (!choices.ok) return <LoadFailed what="the brands" message={choices.problem.message} />;
  if (!settings.ok) return <LoadFailed what="the settings" message={settings.problem.message} />;
  const { brand, serviceType } = choices.data;
  return (
    <>
      <RuleList rules={rules.data} choices={{ brand, serviceType }} />
      <CommissionSwitch {...settings.data} />
    </>
  );
}

export async function AppSettingsScreen(): Promise<ReactElement> {
  return (
    <NarrowPage className="gap-5">
      <PageHeader title="Engineer App" description="What engineers are asked and shown on their phones" />
      {await loadSections()}
    </NarrowPage>
  );
}
