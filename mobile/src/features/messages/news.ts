import type { Input, Output } from '@plaza/shared-api';
import { useEffect } from 'react';
import { ignoreFailure, queryClient, quietApi, refresh } from '../../lib/api';
import { useIsVisible } from '../../lib/browser';
import { useActiveUser } from '../../lib/session';
import { useQuery } from '../../lib/use-query';

type News = Output<'getMyNews'>;
type Kind = Input<'markNewsSeen'>['kind'];

const NEWS_KEY = ['getMyNews'];
const lists = {
  follow: 'listMyFollowers',
  interaction: 'listMyInteractions',
  rating: 'listReceivedRatings',
} as const;

export const refreshNews = (): Promise<void> => refresh('getMyNews');

/** The followers, comments and ratings that my publisher has not seen. */
export function useNews(): News & { total: number } {
  const isPublisher = Boolean(useActiveUser()?.publisherId);
  const { data } = useQuery({
    queryKey: NEWS_KEY,
    queryFn: ({ signal }) => quietApi.getMyNews({}, { signal }),
    enabled: isPublisher,
  });
  const news = (isPublisher && data) || { follow: 0, interaction: 0, rating: 0 };
  return { ...news, total: news.follow + news.interaction + news.rating };
}

async function showAndMarkSeen(kind: Kind): Promise<void> {
  // What the list could not load has not been seen.
  await queryClient.invalidateQueries({ queryKey: [lists[kind]] }, { throwOnError: true });
  queryClient.setQueryData(NEWS_KEY, await quietApi.markNewsSeen({ kind }));
}

/** For the page of that list: what is new, or arrives while it is in view, is shown and then counts as seen. */
export function useSeeNews(kind: Kind): void {
  const count = useNews()[kind];
  const isVisible = useIsVisible();
  useEffect(() => {
    if (isVisible && count > 0) ignoreFailure(showAndMarkSeen(kind));
  }, [isVisible, count, kind]);
}
