import { z } from "zod";
import type { Call } from "@/lib/service/calls/call";
import { ALL_FIELDS, type CallField, fieldInfo, isMasterField } from "@/lib/service/calls/fields";
import { mediaPath } from "@/lib/service/media/media-file";
import { originOf } from "../request";
import { wireDay } from "../wire";

export const engineerReply = z.object({ _id: z.string(), engineerId: z.string(), engineername: z.string() });

export function wireEngineer(id: number, name: string): z.output<typeof engineerReply> {
  return { _id: String(id), engineerId: String(id), engineername: name };
}

const KIND_SCHEMAS = {
  text: z.string(),
  master: z.string(),
  phone: z.string().regex(/^\d{10}$/),
  day: z.iso.datetime(),
  instant: z.iso.datetime(),
  pincode: z.string().regex(/^\d{6}$/),
  money: z.string().regex(/^-?\d+\.\d\d$/),
  count: z.int(),
};

function fieldSchema(field: CallField): z.ZodType {
  const { kind, required, partTwo } = fieldInfo(field);
  const value = field === "engineerId" ? engineerReply : KIND_SCHEMAS[kind];
  if (partTwo) return value.nullable().optional();
  return required ? value : value.nullable();
}

export const callReply = z
  .object({
    calldetailsId: z.string(),
    version: z.int(),
    ...Object.fromEntries(ALL_FIELDS.map((field) => [fieldInfo(field).apiName, fieldSchema(field)])),
    service_images: z.array(
      z.object({ public_id: z.string(), secure_url: z.string(), content_type: z.string() }),
    ),
    teamleaderId: z.string().nullable(),
  })
  .meta({ id: "Call" });

function wireValueOf(field: CallField): (call: Call) => unknown {
  if (field === "engineerId")
    return ({ engineerId, engineerName }) => engineerId && wireEngineer(engineerId, engineerName ?? "");
  if (isMasterField(field)) return (call) => call.names[field];
  if (fieldInfo(field).kind === "day") return (call) => call[field] && wireDay(String(call[field]));
  return (call) => call[field];
}

const WIRE_FIELDS = ALL_FIELDS.map((field) => [fieldInfo(field).apiName, wireValueOf(field)] as const);

/** Copying this keeps fifty keys in V8's quick layout, which adding them one by one does not. */
const BLANK = Object.fromEntries(Object.keys(callReply.shape).map((key) => [key, undefined]));

/** A field that the call was read without, as Part II is for a team leader, is left out of the JSON. */
export function wireCall(call: Call, request: Request): z.output<typeof callReply> {
  const reply: z.output<typeof callReply> & Record<string, unknown> = {
    ...BLANK,
    calldetailsId: String(call.id),
    version: call.version,
    service_images: call.media.map(({ id, contentType }) => ({
      public_id: id,
      secure_url: originOf(request) + mediaPath(id),
      content_type: contentType,
    })),
    teamleaderId: call.teamLeaderId === null ? null : String(call.teamLeaderId),
  };
  for (const [name, read] of WIRE_FIELDS) reply[name] = read(call);
  return reply;
}
