import type { Result } from '@plaza/shared-api';
import type { AliasedRawBuilder } from 'kysely';
import { lookUp } from '../../platform/database/look-up';

const columns = {
  appTitle: 'title',
  appTitleZh: 'titleZh',
  appTitleEn: 'titleEn',
  appImageUrl: 'imageUrl',
} as const;

export type AppBriefColumns = Record<keyof typeof columns, string | null>;

/** For a table with an `appId`. */
export const selectAppBrief = (table: string): AliasedRawBuilder<string | null, keyof typeof columns>[] =>
  Object.entries(columns).map(([alias, column]) =>
    lookUp<string | null>(table, 'apps', column).as(alias as keyof typeof columns),
  );

export const appBriefOf = (applicationId: number, row: AppBriefColumns): Result<'createRelease'>['app'] => ({
  applicationId,
  title: row.appTitle ?? '',
  titleZh: row.appTitleZh,
  titleEn: row.appTitleEn,
  imageUrl: row.appImageUrl,
});
