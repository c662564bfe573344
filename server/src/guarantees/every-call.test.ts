import { calls } from '@plaza/shared-api';
import { schemas } from '@plaza/shared-api/schemas';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { PASSWORD } from '../test-support/cast';
import { productCalls, sendCall } from '../test-support/contract-calls';
import { startSite } from '../test-support/site';
import { tourOf } from '../test-support/tour';
import { buildWorld, PRIVATE_TEXT, USER_TEXT } from '../test-support/world';

const CONTACT = /@example\.com|13800138000/;

test('every call succeeds once: staff writes are audited, reads write nothing, and nothing private leaks', async () => {
  const plaza = await startSite();
  const tour = await tourOf(plaza, await buildWorld(plaza));
  // An event stream never ends, so it has tests of its own.
  expect([...tour.map(({ name }) => name), 'openEvents'].sort()).toEqual(productCalls.toSorted());

  const countEntries = async () => (await plaza.query('select count(*) as total from "auditLog"'))[0].total;
  const write = vi.spyOn(plaza.site.database, 'write');
  const speaking = [];
  for (const { name, agent, prepare } of tour) {
    const { method, who, streams } = calls[name];
    const input = await prepare();
    const isStaff = Boolean(agent.cookies.get('plaza_staff'));
    const entries = await countEntries();
    write.mockClear();
    const response = await sendCall(agent, name, input);
    const text = await response.text();

    expect.soft(response.status, `${name}: ${text}`).toBe(200);
    if (method === 'GET') expect.soft(write, name).not.toHaveBeenCalled();
    if (!streams && JSON.parse(text).message) speaking.push(name);
    if (who.includes('any') && agent.cookies.size === 0) {
      expect.soft(text, name).not.toMatch(CONTACT);
      expect.soft(text, name).not.toContain(PRIVATE_TEXT);
    }
    expect.soft(text, name).not.toMatch(/argon2|passwordHash|tokenHash|codeHash/);
    const isStaffWrite = method !== 'GET' && isStaff && !who.includes('any');
    if (isStaffWrite)
      expect.soft(await countEntries(), `the audit entry of ${name}`).toBeGreaterThan(entries);
  }

  const byStaff = tour.filter(({ agent }) => agent.cookies.has('plaza_staff')).map(({ name }) => name);
  const staffWrites = productCalls.filter(
    (name) =>
      calls[name].method !== 'GET' && calls[name].who.some((who) => !['any', 'user', 'pub'].includes(who)),
  );
  expect(byStaff).toEqual(expect.arrayContaining(staffWrites));
  expect(speaking.sort()).toEqual([
    'appeal',
    'applyAsPublisher',
    'changeContact',
    'changeOwnPassword',
    'deleteMyAccount',
    'report',
    'sendCode',
  ]);

  const auditLog = JSON.stringify((await plaza.dump()).auditLog);
  const serverLog = plaza.logLines.join('');
  for (const secret of [CONTACT, new RegExp(USER_TEXT), new RegExp(PASSWORD), /argon2/]) {
    expect(auditLog).not.toMatch(secret);
    expect(serverLog).not.toMatch(secret);
  }
  for (const token of tour.flatMap(({ agent }) => [...agent.cookies.values()]).filter(Boolean))
    expect(serverLog).not.toContain(token);
  await plaza.expectSound();
});

test('every list can be read in every order that it offers, a row at a time, and past its end', async () => {
  const plaza = await startSite();
  const world = await buildWorld(plaza);
  const tour = await tourOf(plaza, world);
  for (const { name, agent, input } of tour.filter((stop) => schemas[stop.name].paged)) {
    const { keyword: _keyword, ids: _ids, ...filter } = input;
    const { sort } = z.toJSONSchema(schemas[name].input, { io: 'input', unrepresentable: 'any' }).properties;
    for (const by of sort?.enum ?? [undefined]) {
      const read = (paging) => agent[name]({ ...filter, sort: by, ...paging });
      const whole = await read({ pageSize: 100 });
      expect(whole.total, name).toBe(whole.data.length);
      const rows = [];
      for (let page = 1, cursor: unknown; page <= Math.min(whole.total, 4); page++) {
        const { data, nextCursor } = await read({
          pageSize: 1,
          cursor,
          ...(!cursor && { page, pageIndex: page }),
        });
        rows.push(...data);
        cursor = nextCursor;
      }
      expect(rows, `${name} by ${by}`).toEqual(whole.data.slice(0, 4));
      expect(await read({ page: 1e9, pageIndex: 1e9, pageSize: 100 }), name).toMatchObject({
        data: [],
        total: whole.total,
      });
    }
  }
});

test('the audit log cannot be changed, even with SQL', async () => {
  const plaza = await startSite();
  await expect(plaza.query(`update "auditLog" set action = 'x'`)).rejects.toThrow('append-only');
  await expect(plaza.query('delete from "auditLog"')).rejects.toThrow('append-only');
});

test('the OpenAPI document describes every call', async () => {
  const plaza = await startSite();
  const { paths } = await (await plaza.guest().request('GET', '/api/openapi.json')).json();
  const described = productCalls.map(
    (name) => paths[`/api${calls[name].path}`]?.[calls[name].method.toLowerCase()]?.operationId,
  );
  expect(described).toEqual(productCalls);
});
