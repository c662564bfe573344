import { expect, test } from 'vitest';
import { callNames, calls, callsByDomain } from './calls';
import { schemas } from './schemas';

test('no two calls share a name or an address', () => {
  expect(Object.values(callsByDomain).flatMap(Object.keys)).toHaveLength(callNames.length);
  expect(
    new Set(Object.values(calls).map(({ method, path }) => `${method} ${path.replace(/\{\w+\}/g, '{}')}`))
      .size,
  ).toBe(callNames.length);
});

test('each parameter of a path has a schema, and no input field shares its name', () => {
  for (const name of callNames) {
    const inPath = [...calls[name].path.matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
    expect(Object.keys(schemas[name].params?.shape ?? {}).sort(), name).toEqual(inPath.sort());
    expect(
      inPath.filter((field) => schemas[name].input?.shape[field]),
      name,
    ).toEqual([]);
  }
});

test('a PUT fills in no default for a field that was not sent', () => {
  for (const name of callNames.filter((call) => calls[call].method === 'PUT'))
    expect(schemas[name].input?.safeParse({}).data ?? {}, name).toEqual({});
});
