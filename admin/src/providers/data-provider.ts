import { calls, isWorthRetrying, limits, toQueryString } from '@plaza/shared-api';
import simpleRestProvider from 'ra-data-simple-rest';
import type {
  DataProvider,
  GetListParams,
  GetListResult,
  Options,
  UpdateParams,
  UpdateResult,
} from 'react-admin';
import { transport } from './api';
import { changedFields, type Fields, isSameValue } from './changed-fields';
import { apiErrorOf } from './failures';
import { callsOf, type RecordAction, specOf } from './resource-table';

const actionOf: Record<string, RecordAction> = { GET: 'show', POST: 'create', PUT: 'edit', DELETE: 'delete' };

function withId(resource: string, row: unknown, askedId?: string): Fields | null {
  const { idField } = callsOf(resource);
  return row ? { ...row, id: idField ? (row as Fields)[idField] : askedId } : null;
}

/** The stock provider asks for `/<resource>/<id>`, which the table turns into one of the API's calls. */
const rest = simpleRestProvider('', async (url: string, { method = 'GET', body, signal }: Options = {}) => {
  const [, resource = '', id = ''] = url.split(/[/?]/);
  const action = actionOf[method];
  const call = action && callsOf(resource)[action];
  if (!call) throw new Error(`No call answers ${method} ${url}`);
  const { data } = await transport({
    method,
    path: calls[call].path.replace(/\{\w+\}/, id),
    body: typeof body === 'string' ? JSON.parse(body) : undefined,
    signal: signal ?? undefined,
  });
  return { status: 200, headers: new Headers(), body: '', json: withId(resource, data, id) };
});

async function getList(
  resource: string,
  { pagination, sort, filter, signal }: GetListParams,
): Promise<GetListResult> {
  const spec = specOf(resource);
  // It holds the keyword, so that it lapses with the next one.
  const { insistedOn, ...filters } = filter ?? {};
  const query = toQueryString({
    ...spec.scope,
    ...filters,
    exact: (insistedOn && insistedOn === filters.keyword) || undefined,
    [spec.pageParameter]: pagination?.page ?? 1,
    pageSize: Math.min(pagination?.perPage ?? spec.pageSize, limits.pageSize),
    sort: sort?.field === 'id' ? spec.idField : sort?.field,
    order: sort?.order.toLowerCase(),
  });
  const { data, total, searchedFor } = await transport({
    method: 'GET',
    path: calls[spec.list].path + query,
    signal,
  });
  return {
    data: (data as unknown[]).map((row) => withId(resource, row)),
    total,
    ...(searchedFor && { meta: { searchedFor } }),
  };
}

let unansweredEdit: string | undefined;

async function update(resource: string, params: UpdateParams): Promise<UpdateResult> {
  // Only what the person changed, and the version that they were looking at.
  const data: Fields = { ...changedFields(params.data, params.previousData), version: params.data.version };
  const edit = JSON.stringify([resource, params.id, data]);
  // If only the reply was lost, sending it again would report the person's own save as a colleague's.
  if (edit === unansweredEdit) {
    const latest = await rest.getOne(resource, { id: params.id });
    if (Object.keys(data).every((name) => name === 'version' || isSameValue(data[name], latest.data[name])))
      return latest;
  }
  unansweredEdit = undefined;
  return rest.update(resource, { ...params, data }).catch((error: unknown) => {
    if (isWorthRetrying(apiErrorOf(error))) unansweredEdit = edit;
    throw error;
  });
}

export const dataProvider: DataProvider = {
  ...rest,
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
  // An input that was filled and emptied again is the same as one that was never touched.
  create: (resource, { data, ...params }) =>
    rest.create(resource, {
      ...params,
      data: Object.fromEntries(Object.entries(data).filter(([, value]) => value !== null)) as typeof data,
    }),
  update,
};
