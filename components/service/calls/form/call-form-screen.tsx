import { notFound } from "next/navigation";
import type { ReactElement, ReactNode } from "react";
import { deskPaths } from "@/components/client/desk";
import { PageHeader } from "@/components/shell/page-header";
import { listCallChoices } from "@/lib/directory/masters/call-choices";
import type { SignedIn } from "@/lib/platform/access/actor";
import { isRefusal } from "@/lib/platform/access/refusal";
import { settings } from "@/lib/platform/settings/settings";
import { today } from "@/lib/platform/settings/today";
import { currentBackEnd } from "@/lib/platform/uploaded-files/storage";
import type { Call } from "@/lib/service/calls/call";
import { getCall } from "@/lib/service/calls/get-call";
import { seesPartTwo } from "@/lib/service/calls/select-calls";
import { CallFacts } from "./call-facts";
import { CallForm } from "./call-form";
import { startConversion } from "./conversion";
import type { FormKind, FormSetup } from "./form-context";

export const FORM_TITLES: Record<FormKind, string> = {
  add: "Add Call Details",
  edit: "Edit Call Details",
  partTwo: "Part II",
};

/** `back` is the query string of the list that the user came from, or the address of a statement, and `request` a call request's id. */
export type FormSearchParams = Promise<{ back?: string | string[]; request?: string | string[] }>;
export type EditPageProps = { params: Promise<{ id: string }>; searchParams: FormSearchParams };

type CallFormScreenProps = {
  kind: FormKind;
  actor: SignedIn;
  callId?: string;
  searchParams: FormSearchParams;
  actions?: ReactNode;
};

async function findCall(actor: SignedIn, id: string): Promise<Call> {
  try {
    return await getCall(actor, { id });
  } catch (error) {
    if (isRefusal(error) && ["notFound", "invalid"].includes(error.problem.kind)) notFound();
    throw error;
  }
}

/** Whatever `back` holds, this is a page of Callbook's own. */
function returnPath(listPath: string, back: string): string {
  const page = /^\/(admin|teamleader)(\/[\w-]+)+(?=\?|$)/.exec(back)?.[0];
  const filters = new URLSearchParams(back.slice(page?.length)).toString();
  return (page ?? listPath) + (filters && `?${filters}`);
}

export async function CallFormScreen({
  kind,
  actor,
  callId,
  searchParams,
  actions,
}: CallFormScreenProps): Promise<ReactElement> {
  const [call, choices, { back, request }] = await Promise.all([
    callId === undefined ? null : findCall(actor, callId),
    listCallChoices(actor, {}),
    searchParams,
  ]);
  const conversion = kind === "add" && request ? await startConversion(actor, String(request)) : null;
  const role = actor.role === "admin" ? "admin" : "teamLeader";
  const listPath = deskPaths({ role, id: actor.id }).list;
  const setup: FormSetup = {
    kind,
    call,
    conversion,
    choices,
    listPath,
    role,
    userId: actor.id,
    withPartTwo: seesPartTwo(actor),
    openedOn: today(),
    backEnd: currentBackEnd(),
    timeZone: settings().TIME_ZONE,
    returnTo: returnPath(listPath, typeof back === "string" ? back : ""),
  };

  return (
    <CallForm key={call?.id ?? conversion?.id} setup={setup}>
      <PageHeader
        title={FORM_TITLES[kind]}
        description={
          conversion
            ? "From a call request"
            : call && [call.callNumber, call.customerName].filter(Boolean).join(" · ")
        }
      >
        {actions}
      </PageHeader>
      {kind === "partTwo" && call && <CallFacts call={call} />}
    </CallForm>
  );
}
