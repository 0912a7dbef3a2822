"use client";

import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { Pagination } from "@/components/table/pagination";
import type { listContractDues } from "@/lib/money/contracts/contract-dues";
import { ContractDues } from "./contract-dues";
import { dueParams } from "./params";

/** All of Dues for a centre that sells contracts and has not set up billing. */
export function ContractDuesView({
  contracts,
}: {
  contracts: Awaited<ReturnType<typeof listContractDues>>;
}): ReactElement {
  const [stale, startTransition] = useTransition();
  const [, setParams] = useQueryStates(dueParams, { shallow: false, history: "push", startTransition });
  const { page, pageSize, total } = contracts;
  return (
    <>
      <ContractDues {...contracts} stale={stale} />
      <Pagination {...{ page, pageSize, total }} onPage={(chosen) => void setParams({ page: chosen })} />
    </>
  );
}
