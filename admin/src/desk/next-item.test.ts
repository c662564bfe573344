import { describe, expect, it } from 'vitest';
import { nextFree } from './next-item';

const items = [1, 2, 3, 4].map((id) => ({ id, version: 1, claim: null }));

describe('the next item', () => {
  it.each([
    ['is the first when none is open', undefined, [], 1],
    ['follows the open one', 2, [], 3],
    ["passes over a colleague's", 1, [2, 3], 4],
    ['goes round to those that were skipped', 4, [1], 2],
    ['is the first when the open one has left the queue', 9, [], 1],
    ['is none when colleagues hold the rest', 2, [1, 3, 4], undefined],
  ])('%s', (_, openId, taken: number[], expected) => {
    expect(nextFree(items, openId, ({ id }) => taken.includes(id))?.id).toBe(expected);
  });
});
