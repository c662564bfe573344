import { expect, test } from 'vitest';
import { withQuickSpreads } from './quick-spreads';

const run = (code) => new Function(`${code}; return made;`)();

test.each([
  ["const text = '{ ...x, 汉😀 }', a = { x: 1 }; const made = { ...a, y: { ...a, text } }", 2],
  ['const made = { ...JSON.parse(\'{"__proto__": {"x": 1}}\'), y: 2 }', 1],
  ['const made = { ...{ x: 1 }, __proto__: null }', 0],
  ['const { x, ...made } = { x: 1, y: 2 }', 0],
])('%s makes the same object after %i changes', (code, changes) => {
  const changed = withQuickSpreads(code);
  expect(changed.split('Object.prototype,')).toHaveLength(changes + 1);
  expect(Object.entries(run(changed))).toEqual(Object.entries(run(code)));
  expect(Object.getPrototypeOf(run(changed))).toBe(Object.getPrototypeOf(run(code)));
});
