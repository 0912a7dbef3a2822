import { z } from "zod";
import { EVERYONE, type Role } from "@/lib/platform/access/actor";
import manifest from "@/package.json";
import { type Endpoint, endpoint } from "./endpoint";
import { errorReply } from "./errors";
import { messageReply } from "./wire";

type JsonSchema = z.core.JSONSchema.BaseSchema;
type Describe = (schema: z.ZodType, io: "input" | "output") => JsonSchema;

const ROLE_NAMES: Partial<Record<Role, string>> = {
  admin: "admins",
  teamLeader: "team leaders",
  engineer: "engineers",
};

const isPublic = ({ roles }: Endpoint): boolean => roles.includes("guest");
const idNames = ({ path }: Endpoint): string[] => path.match(/(?<=\{)\w+/g) ?? [];
const isLogin = ({ path }: Endpoint): boolean => path.endsWith("/login");
const writes = (row: Endpoint): boolean => row.method !== "GET" && !isLogin(row);

const REFUSALS: [status: number, description: string, applies: (row: Endpoint) => unknown][] = [
  [400, "A value is missing or wrong", (row) => row.query ?? row.body],
  [401, "No valid token, or a failed login", (row) => !isPublic(row) || isLogin(row)],
  [403, "The wrong role, or a generated password that has not been replaced", (row) => !isPublic(row)],
  [404, "No such record", (row) => idNames(row).length],
  [409, "The change conflicts with what is stored", writes],
  [413, "The body is over its size limit", (row) => row.body],
  [429, "Too many wrong passwords", (row) => isLogin(row) || row.beforePasswordChange],
  [503, "The database is not answering, or the disk is full", () => true],
];

const json = (schema: JsonSchema): object => ({ "application/json": { schema } });

/** A schema that has an id in its `meta` goes into `named`, and is referred to there. */
function describer(named: Record<string, unknown>): Describe {
  return (schema, io) => {
    const described = z.toJSONSchema(z.object({ schema }), {
      io,
      unrepresentable: "any",
      override({ jsonSchema }): void {
        // Replies may gain keys, which a generated client should let through.
        if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
        if (jsonSchema.format === "date-time") delete jsonSchema.pattern;
      },
    });
    const { $defs, properties } = JSON.parse(
      JSON.stringify(described).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(named, $defs);
    return properties.schema;
  };
}

function parameters(row: Endpoint, describe: Describe): object[] {
  const query: JsonSchema = row.query ? describe(row.query, "input") : {};
  return [
    ...idNames(row).map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
    ...Object.entries(query.properties ?? {}).map(([name, schema]) => ({
      name,
      in: "query",
      required: query.required?.includes(name) ?? false,
      schema,
    })),
  ];
}

function requestBody({ body, accepts }: Endpoint, describe: Describe): object | undefined {
  if (!body) return undefined;
  const schema = describe(body, "input");
  const content = {
    ...(!accepts || accepts.json ? json(schema) : {}),
    ...(accepts?.multipart ? { "multipart/form-data": { schema } } : {}),
  };
  return { required: true, content };
}

function responses(row: Endpoint, describe: Describe): object {
  const refusals = REFUSALS.filter(([, , applies]) => applies(row)).map(([status, description]) => {
    const reply = isLogin(row) && (status === 401 || status === 429) ? messageReply : errorReply;
    return [status, { description, content: json(describe(reply, "output")) }];
  });
  return {
    ...(row.keyed && {
      200: { description: "Already recorded", content: json(describe(row.reply, "output")) },
    }),
    [row.status ?? 200]: { description: "Success", content: json(describe(row.reply, "output")) },
    ...Object.fromEntries(refusals),
  };
}

function operation(row: Endpoint, describe: Describe): object {
  const words = row.path.match(/[a-z\d]+/gi) ?? [];
  const roles = row.roles.flatMap((role) => ROLE_NAMES[role] ?? []);
  if (row.duty) roles.push(`team leaders with the ${row.duty} duty`);
  return {
    operationId: [row.method.toLowerCase(), ...words].join("_"),
    tags: words.filter((word) => word !== "v1").slice(0, 1),
    summary: row.summary,
    description: isPublic(row) ? "Needs no token." : `For ${new Intl.ListFormat("en").format(roles)}.`,
    security: isPublic(row) ? [] : [{ bearer: [] }],
    parameters: parameters(row, describe),
    requestBody: requestBody(row, describe),
    responses: responses(row, describe),
  };
}

function describeApi(rows: readonly Endpoint[]): Record<string, unknown> {
  const schemas = {};
  const describe = describer(schemas);
  const paths: Record<string, object> = {};
  for (const row of rows) {
    paths[`/${row.path}`] = {
      ...paths[`/${row.path}`],
      [row.method.toLowerCase()]: operation(row, describe),
    };
  }
  const bearer = { type: "http", scheme: "bearer", description: "The token that a login route returns" };
  return {
    openapi: "3.1.0",
    info: {
      title: "Callbook",
      version: manifest.version,
      description: "The back-office of an appliance repair service centre",
    },
    servers: [{ url: "/api" }],
    paths,
    components: { schemas, securitySchemes: { bearer } },
  };
}

/** Takes the routes as a function, because it is one of them. */
export function openApiEndpoint(rows: () => readonly Endpoint[]): Endpoint {
  let description: Record<string, unknown> | undefined;
  return endpoint({
    method: "GET",
    path: "openapi.json",
    summary: "Describe this API in OpenAPI 3.1",
    roles: EVERYONE,
    reply: z.record(z.string(), z.unknown()),
    async handle() {
      description ??= describeApi(rows());
      return description;
    },
  });
}
