import type { Result } from '@plaza/shared-api';
import type { Generated } from 'kysely';
import type { Json, Translations } from './columns';

export interface OpsTables {
  banners: Translations<'title' | 'imageUrl'> & {
    id: Generated<number>;
    title: string;
    imageUrl: string;
    link: string | null;
    qrCodeImageUrl: string | null;
    startsAt: Date | null;
    endsAt: Date | null;
    displayOrder: Generated<number>;
    isActive: Generated<boolean>;
    viewCount: Generated<number>;
    clickCount: Generated<number>;
    version: Generated<number>;
  };
  /** At most one row. It holds only what ops changed, so the rest follows the defaults of each release. */
  siteTexts: { id: number; fields: Json<Partial<Result<'getSiteText'>>>; version: number };
  searches: { day: string; keyword: string; count: number; missCount: number };
  synonyms: {
    id: Generated<number>;
    term: string;
    termKey: string;
    meanings: Json<string[]>;
    version: Generated<number>;
    createdAt: Date;
  };
  /** See `services/search/known-word-queries.ts`. */
  knownWords: { checksum: number };
  /** What a list last said of an app: a digest for each column. */
  importMarks: { identity: string; origin: string; appId: number; digests: Json<Record<string, number>> };
  /** The file and its progress are in storage, under `key`. */
  imports: { id: Generated<number>; key: string; isApplying: Generated<boolean>; createdAt: Date };
}
