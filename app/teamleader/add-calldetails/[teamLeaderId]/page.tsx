import type { ReactElement } from "react";
import {
  CallFormScreen,
  FORM_TITLES,
  type FormSearchParams,
} from "@/components/service/calls/form/call-form-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: FORM_TITLES.add };

type Props = { params: TeamLeaderParams; searchParams: FormSearchParams };

export default async function AddCallPage({ params, searchParams }: Props): Promise<ReactElement> {
  return <CallFormScreen kind="add" actor={await requireOwnDesk(params)} searchParams={searchParams} />;
}
