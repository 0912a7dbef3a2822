import type { SearchParams } from "nuqs/server";
import type { ReactElement } from "react";
import { NarrowPage } from "@/components/shell/narrow-page";
import { PageHeader } from "@/components/shell/page-header";
import { LoadFailed } from "@/components/table/load-failed";
import { listUsers } from "@/lib/directory/accounts/list-users";
import { pageWithin } from "@/lib/values/page";
import { perform } from "@/lib/web/action";
import { CreateUserForm } from "./create-user-form";
import { readListParams, USERS_PER_PAGE } from "./list-params";
import { UserList } from "./user-list";

type Props = { adminId: number; searchParams: SearchParams };

export async function UsersScreen({ adminId, searchParams }: Props): Promise<ReactElement> {
  const { search, page: wanted } = readListParams(searchParams);
  const result = await perform(listUsers, { search });
  const total = result.ok ? result.data.length : 0;
  const page = pageWithin(wanted, total, USERS_PER_PAGE);
  return (
    <NarrowPage>
      <PageHeader title="Users" description="Admins and team leaders" />
      <CreateUserForm />
      {result.ok ? (
        <UserList
          users={result.data.slice((page - 1) * USERS_PER_PAGE, page * USERS_PER_PAGE)}
          {...{ page, total, adminId }}
        />
      ) : (
        <LoadFailed what="the users" message={result.problem.message} />
      )}
    </NarrowPage>
  );
}
