import { z } from "zod";
import { createMaster } from "@/lib/directory/masters/create-master";
import { deleteMaster } from "@/lib/directory/masters/delete-master";
import { createEngineer, updateEngineer } from "@/lib/directory/masters/engineers";
import { listMasters } from "@/lib/directory/masters/list-masters";
import {
  doneMessage,
  MASTER_KINDS,
  MASTER_TITLES,
  type Master,
  type MasterKind,
} from "@/lib/directory/masters/master";
import { nameInput } from "@/lib/directory/masters/names";
import { OUTCOMES } from "@/lib/directory/masters/outcome";
import {
  dueHoursInput,
  outcomeInput,
  switchInput,
  updateMaster,
  warrantyMonthsInput,
} from "@/lib/directory/masters/update-master";
import type { Actor } from "@/lib/platform/access/actor";
import { type Endpoint, endpoint } from "../endpoint";
import { activeState, messageReply } from "../wire";
import { MASTER_ROUTES } from "./routes";

type Fields = Record<string, unknown>;
type Shape = Record<string, z.ZodType>;

function renamed<Value>(fields: Record<string, Value>, names: Record<string, string>): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [names[key] ?? key, value]));
}

/** The settings of one list, as an update takes them and as a reply gives them. */
const SETTINGS: Partial<Record<MasterKind, Record<"update" | "reply", Shape>>> = {
  brand: { update: { dueHours: dueHoursInput }, reply: { dueHours: z.int().nullable() } },
  product: { update: { warrantyMonths: warrantyMonthsInput }, reply: { warrantyMonths: z.int() } },
  serviceType: { update: { bookable: switchInput }, reply: { bookable: z.boolean() } },
  jobStatus: {
    update: { closesCall: switchInput, outcome: outcomeInput, forEngineers: switchInput },
    reply: { closesCall: z.boolean(), outcome: z.enum(OUTCOMES), forEngineers: z.boolean() },
  },
};

/** What each route of a master takes and gives, under Callbook's own field names. */
function shapesOf(kind: MasterKind): Record<"create" | "update" | "reply", Shape> {
  const reply = { _id: z.string(), id: z.string(), name: z.string(), activeState };
  if (kind === "engineer") {
    const { name, phone, city, password } = updateEngineer.input.shape;
    return {
      create: createEngineer.input.shape,
      update: { name, phone, city, password },
      reply: { ...reply, phone: z.string(), city: z.string().nullable() },
    };
  }
  return {
    create: { name: nameInput, ...(kind === "jobStatus" && { outcome: outcomeInput }) },
    update: { name: nameInput.optional(), ...SETTINGS[kind]?.update },
    reply: { ...reply, ...SETTINGS[kind]?.reply },
  };
}

// The operations parse their input again, which makes these casts safe.

function create(actor: Actor, kind: MasterKind, fields: Fields): Promise<Master> {
  return kind === "engineer"
    ? createEngineer(actor, fields as z.input<typeof createEngineer.input>)
    : createMaster(actor, { ...(fields as z.input<typeof createMaster.input>), kind });
}

function update(
  actor: Actor,
  kind: MasterKind,
  id: number,
  { activeState, ...fields }: Fields,
): Promise<Master> {
  const changes = { ...fields, id, active: activeState === undefined ? undefined : activeState === "Active" };
  return kind === "engineer" ? updateEngineer(actor, changes) : updateMaster(actor, { ...changes, kind });
}

function endpointsOf(kind: MasterKind): Endpoint[] {
  const { base, idKey, createdKey, keys } = MASTER_ROUTES[kind];
  const noun = MASTER_TITLES[kind].toLowerCase();
  const fieldNames = { ...keys, id: idKey };
  const ownNames = Object.fromEntries(Object.entries(fieldNames).map(([own, wire]) => [wire, own]));
  const shapes = shapesOf(kind);
  const schema = (shape: Shape): z.ZodObject<Shape> => z.object(renamed(shape, fieldNames));
  const record = schema(shapes.reply);

  function wire({ id, active, ...master }: Master): Fields {
    const fields = { ...master, _id: String(id), id: String(id), activeState: active ? "Active" : "Disable" };
    return record.parse(renamed(fields, fieldNames));
  }

  return [
    endpoint({
      method: "GET",
      path: `${base}/get`,
      summary: `List every ${noun}, enabled or not`,
      roles: listMasters.roles,
      reply: z.array(record),
      handle: async ({ actor }) => (await listMasters(actor, { kind })).map(wire),
    }),
    endpoint({
      method: "POST",
      path: `${base}/create`,
      summary: `Add one ${noun}`,
      roles: createMaster.roles,
      body: schema(shapes.create),
      status: 201,
      reply: z.object<Shape>({ ...messageReply.shape, [createdKey]: record }),
      fieldNames,
      async handle({ actor, body }) {
        const created = await create(actor, kind, renamed(body, ownNames));
        return { message: doneMessage(kind, "Created"), [createdKey]: wire(created) };
      },
    }),
    endpoint({
      method: "PUT",
      path: `${base}/update/{id}` as const,
      summary: `Change, enable or disable one ${noun}`,
      roles: updateMaster.roles,
      body: schema({ ...shapes.update, activeState: activeState.optional() }),
      reply: messageReply.extend({ data: record }),
      fieldNames,
      async handle({ actor, ids, body }) {
        const updated = await update(actor, kind, ids.id, renamed(body, ownNames));
        return { message: doneMessage(kind, "Updated"), data: wire(updated) };
      },
    }),
    endpoint({
      method: "DELETE",
      path: `${base}/delete/{id}` as const,
      summary: `Delete one ${noun} that no call holds`,
      roles: deleteMaster.roles,
      reply: messageReply,
      async handle({ actor, ids }) {
        await deleteMaster(actor, { kind, id: ids.id });
        return { message: doneMessage(kind, "Deleted") };
      },
    }),
  ];
}

export const MASTER_ENDPOINTS = MASTER_KINDS.flatMap(endpointsOf);
