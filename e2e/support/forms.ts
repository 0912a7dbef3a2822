import { PASSWORD } from "./engineer";
import { collectedAsCash, seed } from "./seed";
import type { Server } from "./server";

export const RAVI = "9111111111";
export const LEADER = "9111111112";
export const edit = (id: number) => `/admin/calldetails/edit-calldetails/${id}`;

// Call N has the number OLD-N and is Ravi's. Call 2 already has an implausible visit, and call 4 has cash due.
export async function seedForms(server: Server) {
  await server.api("POST", "enginnerdetails/create", {
    body: {
      engineername: "Ravi Das",
      engineerMobilenumber: RAVI,
      engineerCity: "Kolkata",
      password: PASSWORD,
    },
  });
  await seed(
    server,
    `insert into brands (name) values ('Voltas');
     insert into products (name) values ('Split AC');
     insert into team_leaders (name, phone, password_hash) select 'Mita Sen', '${LEADER}', password_hash from engineers;
     insert into calls (call_date, call_number, brand_id, customer_name, contact_number, product_id, warranty_id,
         service_type_id, job_status_id, closed, engineer_id, visit_date, collected)
       select '2025-01-10', 'OLD-' || n, 1, 'Asha Rao', '900000000' || n, 1, 1, 1, 1, false, 1,
         case n when 2 then date '2062-01-01' end, case n when 4 then 800 end
       from generate_series(1, 4) n
     ${collectedAsCash()}`,
  );
}

export const callsOf = async (server: Server, number: string) =>
  (await server.api("GET", `calldetails/get?number=${number}`)).body.data;
