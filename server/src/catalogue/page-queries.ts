import { sql } from 'kysely';
import { prepareById } from '../platform/database/by-id';
import type { Reader } from '../platform/database/database';
import type { PageKind } from '../services/descriptions/content-kind';
import type { SearchIndex } from '../services/search/queries';
import { isPublic } from '../services/visibility/queries';
import { catalogue } from './area';

const { app, content, publisher } = catalogue.kinds;
export const pageKinds = { publisher, app, content } satisfies Record<string, PageKind>;

export interface PublicTarget {
  targetType: keyof typeof pageKinds;
  targetId: number;
}

export const pageTypes = Object.keys(pageKinds).sort() as PublicTarget['targetType'][];
export const searchIndexes: SearchIndex[] = pageTypes.map((type) => pageKinds[type].search);

const preparePublicRow = ({ table, publisherColumn }: PageKind) =>
  prepareById((db, isWanted) =>
    db
      .selectFrom(table)
      .select(['id', sql.ref<number | null>(publisherColumn).as('publisherId')])
      .where(isWanted)
      .where(isPublic(table)),
  );

const publicRows = {
  publisher: preparePublicRow(publisher),
  app: preparePublicRow(app),
  content: preparePublicRow(content),
};

/** Undefined unless it is public. */
export function findPublicTarget(
  db: Reader,
  { targetType, targetId }: PublicTarget,
): Promise<{ publisherId: number | null } | undefined> {
  return publicRows[targetType](db, targetId);
}

/** The page that a row refers to. */
export function targetOf(
  row: Record<(typeof pageKinds)[PublicTarget['targetType']]['referredToBy'], number | null>,
): PublicTarget {
  const targets = pageTypes.map((targetType) => ({
    targetType,
    targetId: row[pageKinds[targetType].referredToBy],
  }));
  return targets.find(({ targetId }) => targetId) as PublicTarget;
}
