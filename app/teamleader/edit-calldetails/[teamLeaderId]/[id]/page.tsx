import type { ReactElement } from "react";
import {
  CallFormScreen,
  type EditPageProps,
  FORM_TITLES,
} from "@/components/service/calls/form/call-form-screen";
import { requireOwnDesk, type TeamLeaderParams } from "@/lib/web/team-leader";

export const metadata = { title: FORM_TITLES.edit };

type Props = EditPageProps & { params: TeamLeaderParams };

export default async function EditCallPage({ params, searchParams }: Props): Promise<ReactElement> {
  const actor = await requireOwnDesk(params);
  return <CallFormScreen kind="edit" actor={actor} callId={(await params).id} searchParams={searchParams} />;
}
