import type { ApiError, CallName, Input, Output, Page, PagedCallName } from '@plaza/shared-api';
import { hashKey, type InfiniteData } from '@tanstack/react-query';
import { type Asking, callOptions, listOptions } from '../lib/queries';
import type { Served } from '../lib/served';

interface Options<Data = unknown> {
  queryKey: readonly unknown[];
  queryFn(asking: Asking): Promise<Data>;
  enabled?: boolean;
  /** Marks an endless list. */
  getNextPageParam?: unknown;
}

interface Answer {
  queryKey: readonly unknown[];
  data?: unknown;
  error: ApiError | null;
  hasNextPage?: boolean;
}

/** All that one page has asked for. It stands in for react-query while the server draws. */
export interface PageData {
  fetch<Data>(options: Options<Data>): Promise<Data>;
  call<Name extends CallName>(name: Name, input?: Input<Name>): Promise<Output<Name>>;
  /** The first page of an endless list. */
  list<Name extends PagedCallName>(name: Name, input: Input<Name>): Promise<Output<Name>>;
  /** For a component. A query that has no answer yet is noted as missing. */
  stateOf(options: Options): object;
  /** False when nothing was missing. */
  fetchMissing(): Promise<boolean>;
  hasFailure(): boolean;
  toServe(): Served['queries'];
}

/** A refusal, such as "not found", is something that the page shows. Anything else is a fault. */
export function keepRefusal(error: unknown): ApiError {
  if (!((error as ApiError).status < 500)) throw error;
  return error as ApiError;
}

export function createPageData(ask: Asking['ask']): PageData {
  const answers = new Map<string, Answer>();
  const missing = new Map<string, Options>();

  async function fetch<Data>({ queryKey, queryFn, getNextPageParam }: Options<Data>): Promise<Data> {
    const keep = (answer: Partial<Answer>): unknown =>
      answers.set(hashKey(queryKey), { queryKey, error: null, ...answer });
    try {
      const data = await queryFn({ ask });
      if (!getNextPageParam) keep({ data });
      else {
        const pages: InfiniteData<Data> = { pages: [data], pageParams: [null] };
        keep({ data: pages, hasNextPage: Boolean((data as Page<unknown>).nextCursor) });
      }
      return data;
    } catch (error) {
      keep({ error: keepRefusal(error) });
      throw error;
    }
  }

  return {
    fetch,
    call: (name, input) => fetch(callOptions(name, input)),
    list: (name, input) => fetch(listOptions(name, input) as unknown as Options<never>),
    stateOf(options) {
      // Nobody is signed in here.
      if (options.enabled === false || options.queryKey[0] === 'getProfile') return { error: null };
      const hash = hashKey(options.queryKey);
      const answer = answers.get(hash);
      if (answer) return { ...answer, isSuccess: !answer.error, isError: Boolean(answer.error) };
      missing.set(hash, options);
      return { error: null, isLoading: true };
    },
    async fetchMissing() {
      const wanted = [...missing.values()];
      missing.clear();
      await Promise.all(wanted.map((options) => fetch(options).catch(keepRefusal)));
      return wanted.length > 0;
    },
    hasFailure: () => [...answers.values()].some(({ error }) => error),
    // In a fixed order, so that the same page has the same ETag.
    toServe: () =>
      [...answers]
        .filter(([, { error }]) => !error)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([, { queryKey, data }]) => [queryKey, data]),
  };
}
