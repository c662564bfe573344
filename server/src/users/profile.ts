import type { ParsedInput } from '@plaza/shared-api';
import { attachImages } from '../files/attach';
import type { UserCaller } from '../platform/caller';
import { notAPublisher } from '../platform/http/access';
import type { Site } from '../platform/site';
import { type Profile, readProfile, updateUser } from './queries';

export function updateProfile(
  site: Site,
  caller: UserCaller,
  changes: ParsedInput<'updateProfile'>,
): Promise<Profile> {
  const { userId } = caller;
  return site.database.write(async (tx) => {
    const current = await readProfile(tx, userId);
    const { nickname, avatarUrl, bio } = { ...current, ...changes };
    await attachImages(tx, { userId }, { avatarUrl }, { caller, held: [current.avatarUrl] });
    await updateUser(tx, userId, { nickname, avatarUrl, bio });
    return { ...current, nickname, avatarUrl, bio };
  });
}

export function switchMode(site: Site, { userId }: UserCaller): Promise<{ isDevMode: boolean }> {
  return site.database.write(async (tx) => {
    const profile = await readProfile(tx, userId);
    const isDevMode = !profile.isDevMode;
    if (isDevMode && profile.publisherId === null) throw notAPublisher();
    await updateUser(tx, userId, { isDevMode });
    return { isDevMode };
  });
}
