import { z } from 'zod';
import { type Convert, compileReshape } from '../reshape';

/** What the serializer of its schema made of a value, in UTF-8. */
export type Json<Value> = Uint8Array & { readonly of?: Value };

/** Undefined where a value can go out as it is. */
function compileProjection(schema: z.core.$ZodType): Convert | undefined {
  if (schema instanceof z.ZodObject) {
    return compileReshape(
      Object.entries<z.core.$ZodType>(schema.shape).map(([name, field]) => ({
        name,
        from: name,
        convert: compileProjection(field),
      })),
    );
  }
  if (schema instanceof z.ZodArray) {
    const project = compileProjection(schema.element);
    return project && ((items: never[]) => items.map(project));
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional)
    return compileProjection(schema.unwrap());
  // The only codec is a time. Turning it into text here is quicker than leaving it to `JSON.stringify`.
  if (schema instanceof z.ZodCodec) return (time: Date) => time.toISOString();
  const { type } = schema._zod.def;
  if (['string', 'number', 'boolean', 'null', 'enum', 'literal', 'record'].includes(type)) return undefined;
  throw new Error(`An output schema cannot hold a ${type}`);
}

/**
 * Gives the function that writes only what an output schema declares, so that a private column cannot leak.
 * It does not validate, which would take a third of a request's time: the types do that, and the tests check every reply.
 */
export function createSerializer(schema: z.ZodObject): (reply: object) => string {
  // On first use, which keeps a few hundred of them out of start-up.
  let project: Convert | undefined;
  return (reply) => {
    project ??= compileProjection(schema) as Convert;
    return JSON.stringify(project(reply as never));
  };
}

const COMMA = Buffer.from(',');

/** The same for a whole reply, whose `data` may be rows that are JSON already. */
export function createReplySerializer(schema: z.ZodObject): (reply: { data?: unknown }) => string | Buffer {
  const serialize = createSerializer(schema);
  return (reply) => {
    const rows = reply.data;
    if (!Array.isArray(rows) || !(rows[0] instanceof Uint8Array)) return serialize(reply);
    const frame = serialize({ ...reply, data: [] });
    const cut = frame.indexOf('"data":[') + '"data":['.length;
    const pieces: Uint8Array[] = [Buffer.from(frame.slice(0, cut))];
    for (const row of rows) pieces.push(row, COMMA);
    pieces[pieces.length - 1] = Buffer.from(frame.slice(cut));
    return Buffer.concat(pieces);
  };
}
