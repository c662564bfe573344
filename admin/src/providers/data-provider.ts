import { ApiError, calls, limits, toQueryString } from '@plaza/shared-api';
import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider, GetListParams, GetListResult, Options } from 'react-admin';
import { transport } from './api';
import { changedFields, type Fields } from './changed-fields';
import { toHttpError } from './failures';
import { type ResourceSpec, specOf } from './resource-table';

const send: typeof transport = (request) =>
  transport(request).catch((error: unknown) => {
    throw error instanceof ApiError ? toHttpError(error) : error;
  });

const withId = ({ idField }: ResourceSpec, row: unknown): Fields | null =>
  row ? { ...(row as Fields), id: (row as Fields)[idField] } : null;

/** The stock provider over the shared transport, and the path under which `action`'s call lives. */
function restFor(resource: string, action: 'show' | 'create' | 'edit' | 'delete'): [DataProvider, string] {
  const spec = specOf(resource);
  const call = spec[action];
  if (!call) throw new Error(`${resource} has no call to ${action}`);
  const rest = simpleRestProvider(
    '',
    async (path: string, { method = 'GET', body, signal }: Options = {}) => {
      const sent: unknown = typeof body === 'string' ? JSON.parse(body) : undefined;
      const { data } = await send({ method, path, body: sent, signal: signal ?? undefined });
      return { status: 200, headers: new Headers(), body: '', json: withId(spec, data) };
    },
  );
  return [rest, calls[call].path.replace(/^\/|\/\{\w+\}$/g, '')];
}

async function getList(
  resource: string,
  { pagination, sort, filter, signal }: GetListParams,
): Promise<GetListResult> {
  const spec = specOf(resource);
  const query = toQueryString({
    ...spec.scope,
    ...filter,
    [spec.pageParameter]: pagination?.page ?? 1,
    pageSize: Math.min(pagination?.perPage ?? spec.pageSize, limits.pageSize),
    sort: sort?.field === 'id' ? spec.idField : sort?.field,
    order: sort?.order.toLowerCase(),
  });
  const { data, total } = await send({ method: 'GET', path: calls[spec.list].path + query, signal });
  return { data: (data as unknown[]).map((row) => withId(spec, row)), total };
}

/** Writes call this directly: `useDataProvider` turns a 401 into a success, which a form would report as saved. */
export const dataProvider: DataProvider = {
  supportAbortSignal: true,
  getList,
  getManyReference: (resource, { target, id, filter, ...params }) =>
    getList(resource, { ...params, filter: { ...filter, [target]: id } }),
  async getMany(resource, { ids, signal }) {
    const perPage = limits.pageSize;
    const pages = await Promise.all(
      Array.from({ length: Math.ceil(ids.length / perPage) }, (_, index) => {
        const filter = { ids: ids.slice(index * perPage, (index + 1) * perPage).join(',') };
        return getList(resource, { pagination: { page: 1, perPage }, filter, signal });
      }),
    );
    return { data: pages.flatMap((page) => page.data) };
  },
  getOne(resource, params) {
    const [rest, path] = restFor(resource, 'show');
    return rest.getOne(path, params);
  },
  create(resource, params) {
    const [rest, path] = restFor(resource, 'create');
    return rest.create(path, params);
  },
  update(resource, params) {
    const [rest, path] = restFor(resource, 'edit');
    return rest.update(path, { ...params, data: changedFields(params.data, params.previousData) });
  },
  updateMany(resource, params) {
    const [rest, path] = restFor(resource, 'edit');
    return rest.updateMany(path, params);
  },
  delete(resource, params) {
    const [rest, path] = restFor(resource, 'delete');
    return rest.delete(path, params);
  },
  deleteMany(resource, params) {
    const [rest, path] = restFor(resource, 'delete');
    return rest.deleteMany(path, params);
  },
};
