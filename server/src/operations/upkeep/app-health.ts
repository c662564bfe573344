import { DAYS_UNTIL_BROKEN, type Result } from '@plaza/shared-api';
import { listDuplicatesOf } from '../../catalogue/apps/health-queries';
import { findApp } from '../../catalogue/apps/queries';
import type { App } from '../../catalogue/apps/shapes';
import type { Reader } from '../../platform/database/database';
import { feedAddressOf } from './feeds/feed-address';
import { findFeedRead } from './feeds/queries';
import { findLinkCheck } from './links/queries';

type AppHealth = Result<'listAppHealth'>[number];

async function healthOf(db: Reader, app: App): Promise<AppHealth> {
  const check = await findLinkCheck(db, app);
  const url = feedAddressOf(app);
  const read = url ? await findFeedRead(db, app.id, url) : undefined;
  return {
    applicationId: app.id,
    link: check ? { ...check, isBroken: check.failedDays >= DAYS_UNTIL_BROKEN } : null,
    feed: url ? { url, readAt: read?.readAt ?? null, fault: read?.fault ?? null } : null,
    duplicates: await listDuplicatesOf(db, app),
  };
}

export async function listAppHealth(db: Reader, ids: readonly number[] = []): Promise<AppHealth[]> {
  const healths: AppHealth[] = [];
  for (const id of ids) {
    const app = await findApp(db, id);
    if (app) healths.push(await healthOf(db, app));
  }
  return healths;
}
