import { findApp } from '../../catalogue/apps/queries';
import { findPublisher, type Publisher } from '../../catalogue/publishers/queries';
import type { Reader } from '../../platform/database/database';
import { both } from '../../platform/in-both-languages';
import type { ClaimTarget } from '../../platform/moderation-hooks';
import { found } from '../../platform/refusal';

export const alreadyOwned = both('它已经有所有者了。', 'This has an owner already.');

export interface Standing {
  /** The one that is claimed, or that has the app now. */
  publisher: Publisher | undefined;
  hasOwner: boolean;
  isPublic: boolean;
}

export async function readStanding(db: Reader, { appId, publisherId }: ClaimTarget): Promise<Standing> {
  const app = appId ? found(await findApp(db, appId)) : undefined;
  const id = app ? app.publisherId : publisherId;
  const publisher = id ? found(await findPublisher(db, id)) : undefined;
  return {
    publisher,
    hasOwner: publisher?.hasOwner ?? false,
    isPublic: (app ?? publisher)?.isPublic ?? false,
  };
}
