/** The forms that a schema allows, with `anyOf` and lists of types spread out. */
function formsOf(schema) {
  if (schema.anyOf) return schema.anyOf.flatMap(formsOf);
  return [schema.type].flat().map((type) => ({ ...schema, type }));
}

/** Why a value that fits `narrow` might not fit `wide`. */
function misfits(narrow, wide, place, isReply) {
  return formsOf(narrow).flatMap((form) => {
    const other = formsOf(wide).find(({ type }) => type === undefined || type === form.type);
    if (!other) return [`${place} changed its type`];
    // A reply may gain enum values, as it may gain fields.
    const faults = isReply ? [] : limitFaults(form, other, place);
    if (form.items && other.items) faults.push(...misfits(form.items, other.items, `${place}[]`, isReply));
    for (const name of other.required ?? [])
      if (!form.required?.includes(name))
        faults.push(`${place}.${name} is ${isReply ? 'no longer always sent' : 'newly required'}`);
    const [released, current] = isReply ? [other, form] : [form, other];
    for (const name of Object.keys(released.properties ?? {})) {
      if (current.properties?.[name])
        faults.push(...misfits(form.properties[name], other.properties[name], `${place}.${name}`, isReply));
      else faults.push(`${place}.${name} is gone`);
    }
    return faults;
  });
}

function limitFaults(released, current, place) {
  const isTighter =
    (current.enum && !released.enum?.every((value) => current.enum.includes(value))) ||
    ['maximum', 'maxLength', 'maxItems'].some(
      (limit) => current[limit] < (released[limit] ?? Number.POSITIVE_INFINITY),
    ) ||
    ['minimum', 'minLength', 'minItems'].some(
      (limit) => current[limit] > (released[limit] ?? Number.NEGATIVE_INFINITY),
    );
  return isTighter ? [`${place} accepts less`] : [];
}

const schemaOf = (message) => Object.values(message?.content ?? {})[0]?.schema ?? { type: 'object' };

const parametersOf = ({ parameters = [] }) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

const audiencesOf = ({ description }) => /^Who: (.*)\.$/.exec(description)[1].split(', ');

/** What would break a program that was written against the `released` OpenAPI document. */
export function breakingChanges(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const place = `${method.toUpperCase()} ${path}`;
      const after = current.paths[path]?.[method];
      if (!after) return [`${place} is gone`];
      const turnedAway = audiencesOf(after).includes('any')
        ? []
        : audiencesOf(before).filter((who) => !audiencesOf(after).includes(who));
      return [
        ...turnedAway.map((who) => `${place} no longer admits ${who}`),
        ...misfits(parametersOf(before), parametersOf(after), `${place} query`, false),
        ...misfits(schemaOf(before.requestBody), schemaOf(after.requestBody), `${place} body`, false),
        ...misfits(schemaOf(after.responses[200]), schemaOf(before.responses[200]), `${place} reply`, true),
      ];
    }),
  );
}
