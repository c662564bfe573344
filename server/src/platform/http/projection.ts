import { z } from 'zod';

export type Projection = (value: unknown) => unknown;

const keep: Projection = (value) => value;

function projectObject(shape: z.ZodRawShape): Projection {
  const fields = Object.entries(shape).map(([name, schema]) => ({
    name,
    project: compileProjection(schema),
  }));
  return (value) => {
    const projected: Record<string, unknown> = {};
    for (const { name, project } of fields)
      projected[name] = project((value as Record<string, unknown>)[name]);
    return projected;
  };
}

/**
 * Gives the function that keeps only what an output schema declares, so that a private column cannot leak.
 * It does not validate, which took a third of a request's time: the types do that, and the tests check every reply.
 */
export function compileProjection(schema: z.core.$ZodType): Projection {
  if (schema instanceof z.ZodObject) return projectObject(schema.shape);
  if (schema instanceof z.ZodArray) {
    const project = compileProjection(schema.element);
    return project === keep ? keep : (items) => (items as unknown[]).map(project);
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    const project = compileProjection(schema.unwrap());
    return project === keep
      ? keep
      : (value) => (value === null || value === undefined ? value : project(value));
  }
  // The only codec is a time. Turning it into text here is quicker than leaving it to `JSON.stringify`.
  if (schema instanceof z.ZodCodec) return (time) => (time as Date).toISOString();
  const { type } = schema._zod.def;
  if (['string', 'number', 'boolean', 'null', 'enum', 'literal', 'record'].includes(type)) return keep;
  throw new Error(`An output schema cannot hold a ${type}`);
}
