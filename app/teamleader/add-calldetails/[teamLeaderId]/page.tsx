import type { ReactElement } from "react";
import {
  CallFormScreen,
  FORM_TITLES,
  type FormSearchParams,
} from "@/components/service/calls/form/call-form-screen";
import { ImportButton } from "@/components/transfer/imports/import-button";
import { hasDuty } from "@/lib/platform/access/duties";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: FORM_TITLES.add };

type Props = { params: TeamLeaderParams; searchParams: FormSearchParams };

export default async function AddCallPage({ params, searchParams }: Props): Promise<ReactElement> {
  const actor = await requireOwnDesk(params);
  const actions = hasDuty(actor, "imports") && <ImportButton />;
  return <CallFormScreen kind="add" actor={actor} searchParams={searchParams} actions={actions} />;
}
