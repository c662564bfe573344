import type { Row } from '@plaza/shared-api';

export type Rating = Row<'listAppRatings'>;

/** A publisher and an app are rated alike, each through its own calls. */
export const ratingCalls = {
  publisher: {
    list: 'listRatings',
    rate: 'ratePublisher',
    getMine: 'getMyRating',
    deleteMine: 'deleteMyRating',
    listVotes: 'listMyHelpfulVotes',
  },
  app: {
    list: 'listAppRatings',
    rate: 'rateApp',
    getMine: 'getMyAppRating',
    deleteMine: 'deleteMyAppRating',
    listVotes: 'listMyAppHelpfulVotes',
  },
} as const;

export interface Rated {
  kind: keyof typeof ratingCalls;
  id: number;
}

export const ratedBy = ({ app, publisher }: Rating): Rated =>
  app ? { kind: 'app', id: app.applicationId } : { kind: 'publisher', id: publisher?.id ?? 0 };
