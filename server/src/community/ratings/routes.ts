import type { CallName, Page } from '@plaza/shared-api';
import { findUser } from '../../accounts/users/queries';
import { findPublicApp } from '../../catalogue/apps/queries';
import { findPublicPublisher } from '../../catalogue/publishers/queries';
import type { CallContext, Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import {
  findPublicRating,
  findRatingBy,
  listRatingsBy,
  listRatingsOf,
  listReceivedRatings,
  listVotedIds,
  type Rated,
  type Rating,
  type RatingWithPublisher,
} from './queries';
import { rate, replyToRating, voteHelpful, withdrawRating } from './rate';
import { listHeldReplies } from './reply-queries';
import { listAllRatings } from './staff-queries';

type Ask<Name extends CallName> = Pick<CallContext<Name>, 'caller' | 'input'>;

/** The calls that apps and publishers both take. */
interface CallsOnOne<Row = Rating> {
  rate(ask: Ask<'rateApp'>): Promise<Row>;
  getMine(ask: Ask<'getMyAppRating'>): Promise<Row | null>;
  deleteMine(ask: Ask<'deleteMyAppRating'>): Promise<null>;
  list(ask: Ask<'listAppRatings'>): Promise<Page<Row>>;
  listVotes(ask: Ask<'listMyAppHelpfulVotes'>): Promise<number[]>;
}

const findPublic = { app: findPublicApp, publisher: findPublicPublisher };

function callsOn(site: Site, targetType: Rated['targetType']): CallsOnOne {
  const db = site.database.reader;
  const rated = ({ id }: { id: number }): Rated => ({ targetType, targetId: id });
  const read = async ({ id }: { id: number }): Promise<{ ratingCount: number }> =>
    found(await findPublic[targetType](db, id));
  return {
    rate: ({ caller, input }) => rate(site, caller, rated(input), input),
    async getMine({ caller, input }) {
      await read(input);
      return (await findRatingBy(db, caller.userId, rated(input))) ?? null;
    },
    deleteMine: ({ caller, input }) => withdrawRating(site, caller, rated(input)),
    list: async ({ input }) => listRatingsOf(db, rated(input), input, (await read(input)).ratingCount),
    listVotes: ({ caller, input }) => listVotedIds(db, caller.userId, rated(input)),
  };
}

export function ratingRoutes(site: Site): Handlers<'ratings'> {
  const db = site.database.reader;
  const onPublishers = callsOn(site, 'publisher') as CallsOnOne<RatingWithPublisher>;
  const onApps = callsOn(site, 'app');
  return {
    ratePublisher: onPublishers.rate,
    getMyRating: onPublishers.getMine,
    deleteMyRating: onPublishers.deleteMine,
    listRatings: onPublishers.list,
    listMyHelpfulVotes: onPublishers.listVotes,
    rateApp: onApps.rate,
    getMyAppRating: onApps.getMine,
    deleteMyAppRating: onApps.deleteMine,
    listAppRatings: onApps.list,
    listMyAppHelpfulVotes: onApps.listVotes,
    listReceivedRatings: ({ caller, input }) => listReceivedRatings(db, caller.publisherId, input),
    async listRatingsByUser({ input }) {
      found(await findUser(db, input.id));
      return listRatingsBy(db, input);
    },
    replyToRating: ({ caller, input }) => replyToRating(site, caller, input),
    listMyHeldReplies: ({ caller }) => listHeldReplies(db, caller.publisherId),
    getRating: async ({ input }) => found(await findPublicRating(db, input.id)),
    voteHelpful: ({ caller, input }) => voteHelpful(site, caller, input),
    adminListRatings: ({ input }) => listAllRatings(db, input),
  };
}
