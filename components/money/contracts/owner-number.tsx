import type { ReactNode } from "react";
import { contractPath } from "@/components/client/desk";
import { useDesk } from "@/components/client/desk-context";
import { Link } from "@/components/ui/link";

type Props = { contractId: number | null; callNumber: string | null };

/** A call's number, or a contract's as a link to it. */
export function OwnerNumber({ contractId, callNumber }: Props): ReactNode {
  const desk = useDesk();
  if (!contractId) return callNumber;
  return (
    <Link href={contractPath(desk, contractId)} className="link">
      {callNumber}
    </Link>
  );
}

export function OwnerAndCustomer({
  customerName,
  ...owner
}: Props & { customerName: string | null }): ReactNode {
  return (
    <>
      <OwnerNumber {...owner} />
      {owner.callNumber && " · "}
      {customerName}
    </>
  );
}
