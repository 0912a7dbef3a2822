/** A schema as the list of things that it allows, each with one type. */
function choices(schema, description) {
  if (schema.$ref) return choices(description.components.schemas[schema.$ref.split("/").at(-1)], description);
  if (schema.anyOf) return schema.anyOf.flatMap((choice) => choices(choice, description));
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

const valuesOf = (schema) => schema.enum ?? ("const" in schema ? [schema.const] : undefined);

/** Whether `taker` takes every value that `giver` allows, leaving their fields and items aside. */
function takesAll(taker, giver) {
  const values = valuesOf(taker);
  return (
    [undefined, giver.type, giver.type === "integer" && "number"].includes(taker.type) &&
    (!values || valuesOf(giver)?.every((value) => values.includes(value))) &&
    ["format", "pattern"].every((key) => !(key in taker) || taker[key] === giver[key]) &&
    ["maximum", "maxLength", "maxItems"].every((key) => !(key in taker) || giver[key] <= taker[key]) &&
    ["minimum", "minLength", "minItems"].every((key) => !(key in taker) || giver[key] >= taker[key])
  );
}

/** A request may come to allow more, and a reply less. Neither may lose a field. */
function schemaBreaks(descriptions, side, place, was, now) {
  if (!was) return [];
  if (!now) return [`${place} is gone`];

  function choiceBreaks(giver, taker) {
    if (!takesAll(taker, giver)) return [`${place} has another type`];
    const [before, after] = side === "request" ? [giver, taker] : [taker, giver];
    const inner = (step, read) => schemaBreaks(descriptions, side, place + step, read(before), read(after));
    return [
      ...(taker.required ?? [])
        .filter((name) => !giver.required?.includes(name))
        .map((name) => `${place}.${name} is ${side === "request" ? "required" : "not always sent"}`),
      ...Object.keys(before.properties ?? {}).flatMap((name) =>
        inner(`.${name}`, (schema) => schema.properties?.[name]),
      ),
      ...inner("[]", (schema) => schema.items),
      ...inner(".*", (schema) => schema.additionalProperties),
    ];
  }

  const both = [choices(was, descriptions.released), choices(now, descriptions.current)];
  const [givers, takers] = side === "request" ? both : both.toReversed();
  return givers.flatMap((giver) => {
    const tries = takers.map((taker) => ({ taker, breaks: choiceBreaks(giver, taker) }));
    if (tries.some(({ breaks }) => breaks.length === 0)) return [];
    return (tries.find(({ taker }) => taker.type === giver.type) ?? tries[0]).breaks;
  });
}

/** Each schema of a route, by a name that says where it is used. */
function schemasOf({ parameters, requestBody, responses }) {
  const inContent = (label, part) =>
    Object.entries(part?.content ?? {}).map(([type, { schema }]) => [`${label} ${type}`, schema]);
  const asObject = {
    type: "object",
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
  return new Map([
    ["request parameters", asObject],
    ...inContent("request", requestBody),
    ...Object.entries(responses).flatMap(([status, reply]) => inContent(`reply ${status}`, reply)),
  ]);
}

const rolesOf = ({ description }) => description.match(/admins|team leaders|engineers|no token/g);

/** Every way in which a program written against the released OpenAPI description could fail on the current one. */
export function apiBreaks(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const route = `${method.toUpperCase()} ${path}`;
      const now = current.paths[path]?.[method];
      if (!now) return [`${route} is gone`];
      const schemas = schemasOf(now);
      return [
        ...rolesOf(was)
          .filter((role) => now.security.length > 0 && !rolesOf(now).includes(role))
          .map((role) => `${route} is closed to ${role}`),
        ...(now.requestBody && !was.requestBody ? [`${route} needs a body`] : []),
        ...[...schemasOf(was)].flatMap(([name, schema]) =>
          schemaBreaks(
            { released, current },
            name.split(" ")[0],
            `${route} ${name}`,
            schema,
            schemas.get(name),
          ),
        ),
      ];
    }),
  );
}
