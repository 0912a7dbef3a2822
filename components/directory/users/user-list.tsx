"use client";

import { SearchX } from "lucide-react";
import { useQueryStates } from "nuqs";
import { type ReactElement, useTransition } from "react";
import { clipped } from "@/components/table/clipped";
import type { Column } from "@/components/table/columns";
import { DataTable } from "@/components/table/data-table";
import { EmptyState } from "@/components/table/empty-state";
import { Pagination } from "@/components/table/pagination";
import { SearchBox } from "@/components/table/search-box";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { User } from "@/lib/directory/accounts/user";
import { listParams, USERS_PER_PAGE } from "./list-params";
import { UserActions } from "./user-actions";
import { ROLE_LABELS } from "./user-fields";
import { DUTY_LABELS } from "./user-values";

type Row = { id: string; user: User; isOwn: boolean };

const COLUMNS: Column<Row>[] = [
  {
    header: "Name",
    meta: { card: "title" },
    cell: ({
      row: {
        original: { user, isOwn },
      },
    }) => (
      <div className="flex items-center gap-2 font-medium">
        {clipped(user.name)}
        {isOwn && <Badge>You</Badge>}
        {user.mustChangePassword && <Badge tone="warning">Generated password</Badge>}
      </div>
    ),
  },
  {
    header: "Role",
    cell: ({
      row: {
        original: { user },
      },
    }) => <Badge tone={user.role === "admin" ? "primary" : "neutral"}>{ROLE_LABELS[user.role]}</Badge>,
  },
  {
    header: "Duties",
    cell: ({ row }) => row.original.user.duties.map((duty) => DUTY_LABELS[duty]).join(", "),
  },
  {
    header: "Phone",
    cell: ({
      row: {
        original: { user },
      },
    }) =>
      user.phone && (
        <a href={`tel:${user.phone}`} className="tabular-nums hover:underline">
          {user.phone}
        </a>
      ),
  },
  { header: "Email", cell: ({ row }) => clipped(row.original.user.email) },
  { header: "Designation", cell: ({ row }) => clipped(row.original.user.designation) },
  {
    header: "Actions",
    meta: { card: "foot", pinned: "right", className: "md:w-px" },
    cell: ({
      row: {
        original: { user, isOwn },
      },
    }) => <UserActions user={user} isOwn={isOwn} />,
  },
];

type Props = { users: User[]; page: number; total: number; adminId: number };

export function UserList({ users, page, total, adminId }: Props): ReactElement {
  const [loading, startTransition] = useTransition();
  const [{ search }, setParams] = useQueryStates(listParams, {
    shallow: false,
    history: "push",
    startTransition,
  });
  const rows = users.map((user) => ({
    id: `${user.role}:${user.id}`,
    user,
    isOwn: user.role === "admin" && user.id === adminId,
  }));
  return (
    <>
      <SearchBox
        label="Search users"
        className="md:w-72"
        value={search}
        onSearch={(text) => setParams({ search: text, page: 1 })}
      />
      {total === 0 ? (
        <EmptyState
          icon={SearchX}
          title="No user matches"
          text="Search looks at names, phones, emails, designations and duties."
        >
          <Button variant="outline" onClick={() => setParams(null)}>
            Clear search
          </Button>
        </EmptyState>
      ) : (
        <DataTable label="Users" columns={COLUMNS} rows={rows} stale={loading} />
      )}
      <Pagination
        page={page}
        pageSize={USERS_PER_PAGE}
        total={total}
        onPage={(next) => setParams({ page: next })}
      />
    </>
  );
}
