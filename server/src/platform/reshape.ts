export type Convert = (value: never) => unknown;

export interface Field {
  name: string;
  /** The key or index in the source. */
  from: string | number;
  /** Not called for null or undefined. */
  convert?: Convert;
}

/**
 * Gives the function that makes an object with just these fields. It is written out as an object literal, which V8
 * runs several times faster than a loop over the names. The names come from schemas and SQL, and are quoted.
 */
export function compileReshape(fields: readonly Field[]): (source: unknown) => object {
  const entries = fields.map(({ name, from, convert }, index) => {
    const value = `source[${JSON.stringify(from)}]`;
    return `${JSON.stringify(name)}: ${convert ? `${value} == null ? ${value} : convert${index}(${value})` : value}`;
  });
  const make = new Function(
    ...fields.map((_, index) => `convert${index}`),
    `return (source) => ({ ${entries.join(', ')} })`,
  );
  return make(...fields.map(({ convert }) => convert)) as (source: unknown) => object;
}
