import type { Input, Row } from '@plaza/shared-api';
import { type List, listOf, listOptions } from '../../lib/queries';
import { useInfiniteQuery } from '../../lib/use-query';
import type { AppFilter } from '../apps/app-filter';

const calls = { apps: 'listApps', publishers: 'listPublishers', posts: 'listPosts' } as const;

export type Kind = keyof typeof calls;
type Found<Name extends Kind> = List<Row<(typeof calls)[Name]>> & { searchedFor: string | undefined };
export type SearchLists = { [Name in Kind]: Found<Name> };

/** The last results stay until the next are there, so that nothing flashes while one types. */
function useFound<Name extends Kind>(kind: Name, input: Input<(typeof calls)[Name]>): Found<Name> {
  const query = useInfiniteQuery({
    ...listOptions(calls[kind], input),
    placeholderData: (last) => (last?.pages[0]?.total ? last : undefined),
  });
  return { ...listOf(query), searchedFor: query.data?.pages[0]?.searchedFor };
}

export const hasTrueMatches = ({ total, searchedFor }: SearchLists[Kind]): boolean =>
  total !== 0 && !searchedFor;

/** Beside apps that match as typed, guesses at a publisher or a post would only be noise. */
const withoutGuesses = <Each extends SearchLists[Kind]>(list: Each): Each =>
  list.searchedFor ? { ...list, rows: [], total: 0, searchedFor: undefined } : list;

export function useSearchLists(search: { keyword: string; exact?: true }, filter: AppFilter): SearchLists {
  const apps = useFound('apps', { ...filter, ...search });
  const publishers = useFound('publishers', search);
  const posts = useFound('posts', search);
  return hasTrueMatches(apps)
    ? { apps, publishers: withoutGuesses(publishers), posts: withoutGuesses(posts) }
    : { apps, publishers, posts };
}
