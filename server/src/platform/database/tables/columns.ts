import type { ColumnType, Generated } from 'kysely';

/** Read as a value, written as JSON text. */
export type Json<Value> = ColumnType<Value, string | null | undefined, string | null>;

/** A count that triggers keep; no query writes it. */
export type Kept = ColumnType<number, never, never>;

export type Moderation = 'visible' | 'held' | 'removed';

export interface Moderated {
  moderation: Generated<Moderation>;
  moderationReason: string | null;
}

export interface Appreciated {
  likeCount: Kept;
  favoriteCount: Kept;
  commentCount: Kept;
}

/** A column for each field. A list is kept as JSON. */
export type Stored<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends unknown[] ? Json<Fields[Name]> : Fields[Name];
};

export type Rated = Record<`stars${1 | 2 | 3 | 4 | 5}` | 'ratingCount' | 'ratingSum', Kept>;

export type Translations<Name extends string> = Record<`${Name}${'Zh' | 'En'}`, string | null>;

/** The first moderator to approve a claim that needs two. */
export interface Endorsed {
  endorserId: number | null;
  endorserName: string | null;
}
