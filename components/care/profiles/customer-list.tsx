"use client";

import { SearchX, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { customerPath } from "@/components/client/desk";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { Button } from "@/components/ui/button";
import type { CustomerPage } from "@/lib/care/profiles/list-customers";
import { normalisePhone } from "@/lib/values/phone";
import { COLUMNS } from "./columns";
import { listParams } from "./list-params";

export function CustomerList({ found, timeZone }: { found: CustomerPage; timeZone: string }): ReactElement {
  const [loading, startTransition] = useTransition();
  const [{ search }, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const router = useRouter();
  const open = (mobile: string): void => startTransition(() => router.push(customerPath(mobile)));
  const searchedMobile = normalisePhone(search);

  return (
    <>
      <SearchBox
        label="Search by number"
        placeholder="Search by number or name"
        className="md:w-72"
        value={search}
        onSearch={(text) => setParams({ search: text, page: 1 })}
      />
      {found.total > 0 ? (
        <DataTable
          label="Customers"
          columns={COLUMNS}
          rows={found.customers.map((customer) => ({ ...customer, timeZone, open }))}
          stale={loading}
          onOpen={({ mobile }) => open(mobile)}
        />
      ) : search || loading ? (
        <EmptyState
          icon={SearchX}
          title={`No customer has this ${/\p{L}/u.test(search) ? "name" : "number"}`}
          text="Consent or an opt-out can be recorded for any ten-digit number."
        >
          {searchedMobile && <Button onClick={() => open(searchedMobile)}>Record consent or opt-out</Button>}
          <Button variant="outline" onClick={() => setParams(null)}>
            Clear search
          </Button>
        </EmptyState>
      ) : (
        <EmptyState icon={Users} title="No customers yet" text="A first call or booking adds the customer." />
      )}
      <Pagination
        page={found.page}
        pageSize={found.pageSize}
        total={found.total}
        onPage={(page) => setParams({ page })}
      />
    </>
  );
}
