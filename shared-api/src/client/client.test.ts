import { expect, test } from 'vitest';
import { addressOf, createClient, readAllPages } from './client';
import { toFormData } from './form-data';

test('input is dealt out to the path and the query string, without what is empty', () => {
  expect(addressOf('', 'listRatings', { id: '../1', page: 2, cursor: null, sort: '' })).toBe(
    '/api/Publisher/..%2F1/ratings?page=2',
  );
  expect(
    addressOf('https://api.example', 'exportApps', { keyword: 'a&b', isActive: false, ids: [1, 2] }),
  ).toBe('https://api.example/api/admin/exports/apps?keyword=a%26b&isActive=false&ids=1%2C2');
});

test('a list keeps its paging, and every page of it can be read', async () => {
  const rows = Array.from({ length: 250 }, (_, index) => index);
  const client = createClient(async ({ path }) => {
    const page = Number(/page=(\d+)/.exec(path)[1]);
    return { success: true, data: rows.slice((page - 1) * 100, page * 100), total: 250, page };
  });
  expect(await client.listCategories({ page: 4 })).toEqual({ data: [], total: 250, page: 4 });
  expect(await readAllPages(client.listCategories)).toEqual(rows);
});

test('a form appends arrays repeatedly, and objects as JSON text', async () => {
  const form = toFormData({
    file: new Blob(['bytes']),
    tags: ['a', 2],
    crop: { x: 1 },
    flag: false,
    absent: null,
  });
  expect(await form.get('file').text()).toBe('bytes');
  expect([...form].slice(1)).toEqual([
    ['tags', 'a'],
    ['tags', '2'],
    ['crop', '{"x":1}'],
    ['flag', 'false'],
  ]);
});
