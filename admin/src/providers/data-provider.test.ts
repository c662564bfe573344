import { failWith, mockCall, pageOf } from '@plaza/shared-api/testing';
import { HttpError } from 'react-admin';
import { describe, expect, it } from 'vitest';
import { app as someApp } from '../test-support/catalogue';
import { shownNotices } from '../test-support/notices';
import { category, server } from '../test-support/server';
import { dataProvider } from './data-provider';

function recordQueries(name: 'adminListUsers' | 'listPendingApplications' | 'adminListApps' | 'listCases') {
  const queries: Record<string, string>[] = [];
  server.use(
    mockCall(name, (_, request) => {
      queries.push(Object.fromEntries(new URL(request.url).searchParams));
      return pageOf([], { total: 42 });
    }),
  );
  return queries;
}

const app = someApp(7, { categoryId: 2, category: category(2), title: 'Weather' });

describe('lists', () => {
  it('pages users by pageIndex, ten at a time', async () => {
    const queries = recordQueries('adminListUsers');
    expect(await dataProvider.getList('users', {})).toEqual({ data: [], total: 42 });
    expect(queries).toEqual([{ pageIndex: '1', pageSize: '10' }]);
  });

  it('starts the review queue at page 1, twenty at a time', async () => {
    const queries = recordQueries('listPendingApplications');
    await dataProvider.getList('review', {});
    expect(queries).toEqual([{ page: '1', pageSize: '20' }]);
  });

  it("sends filters, and sorts by the resource's own id field", async () => {
    const queries = recordQueries('adminListApps');
    await dataProvider.getList('applications', {
      pagination: { page: 3, perPage: 500 },
      sort: { field: 'id', order: 'DESC' },
      filter: { keyword: '天气', isActive: false },
    });
    expect(queries).toEqual([
      {
        keyword: '天气',
        isActive: 'false',
        page: '3',
        pageSize: '100',
        sort: 'applicationId',
        order: 'desc',
      },
    ]);
  });

  it('keeps a desk to its own kind of case, open unless asked otherwise', async () => {
    const queries = recordQueries('listCases');
    await dataProvider.getList('appeals', {});
    await dataProvider.getList('held', { filter: { isOpen: 'false' } });
    expect(queries).toMatchObject([
      { kind: 'appeal', isOpen: 'true' },
      { kind: 'held', isOpen: 'false' },
    ]);
  });

  it('gets every id asked for, past the largest page', async () => {
    server.use(
      mockCall('adminListCategories', ({ ids = [], pageSize }) =>
        pageOf(ids.slice(0, pageSize).map(category)),
      ),
    );
    const ids = Array.from({ length: 230 }, (_, index) => index + 1);
    const { data } = await dataProvider.getMany('categories', { ids });
    expect(data.map(({ id }) => id)).toEqual(ids);
  });

  it('gives up when its signal is aborted, and reports nothing', async () => {
    await expect(dataProvider.getList('users', { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(shownNotices()).toEqual([]);
  });
});

describe('records', () => {
  it('knows an app by its applicationId, not its categoryId', async () => {
    server.use(
      mockCall('adminListApps', () => pageOf([app])),
      mockCall('adminGetApp', () => app),
      mockCall('adminCreateApp', () => app),
    );
    expect((await dataProvider.getList('applications', {})).data).toMatchObject([{ id: 7, categoryId: 2 }]);
    expect((await dataProvider.getOne('applications', { id: 7 })).data.id).toBe(7);
    expect((await dataProvider.create('applications', { data: app })).data.id).toBe(7);
  });

  it('answers bulk writes with the ids that were written', async () => {
    server.use(
      mockCall('updateCategory', ({ categoryId }) => category(categoryId)),
      mockCall('deleteCategory', ({ categoryId }) => category(categoryId)),
    );
    expect(await dataProvider.updateMany('categories', { ids: [4, 5], data: { isActive: false } })).toEqual({
      data: [4, 5],
    });
    expect(await dataProvider.deleteMany('categories', { ids: [4, 5] })).toEqual({ data: [4, 5] });
  });

  it('sends only the changed fields, with the version that was read', async () => {
    let sent: unknown;
    server.use(
      mockCall('adminUpdateApp', async (_, request) => {
        sent = await request.json();
        return app;
      }),
    );
    const previousData = { ...app, id: 7, summary: 'Old' };
    await dataProvider.update('applications', {
      id: 7,
      previousData,
      data: { ...previousData, title: 'Rain', summary: null, tags: [] },
    });
    expect(sent).toEqual({ title: 'Rain', summary: null, version: 1 });
  });
});

describe('failures', () => {
  it('carries field errors as strings, and shows the message once', async () => {
    server.use(
      mockCall('createCategory', () => failWith('INVALID_INPUT', 'Check the name.', { name: 'Too long.' })),
    );
    const error = await dataProvider
      .create('categories', { data: { name: 'Tools' } })
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HttpError);
    expect(error).toMatchObject({
      status: 400,
      message: 'Check the name.',
      body: { errors: { name: 'Too long.' } },
    });
    expect(shownNotices()).toEqual([{ kind: 'error', message: 'Check the name.' }]);
  });

  it.each([
    ['NOT_SIGNED_IN', 401],
    ['FORBIDDEN', 403],
  ] as const)('rejects %s with status %i', async (code, status) => {
    server.use(mockCall('deleteCategory', () => failWith(code, 'No.')));
    await expect(dataProvider.delete('categories', { id: 1 })).rejects.toMatchObject({
      status,
      body: { code },
    });
  });
});
