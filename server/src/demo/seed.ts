import { createAccount } from '../accounts/staff/accounts';
import { sendCode } from '../accounts/users/codes';
import { updateProfile } from '../accounts/users/profile';
import { signUp } from '../accounts/users/sign-in';
import { openSite } from '../open-site';
import { forgetOldFigures } from '../operations/dashboard/counting';
import type { StaffCaller, UserCaller } from '../platform/caller';
import { createLogger } from '../platform/log';
import { found } from '../platform/refusal';
import type { Settings } from '../platform/settings';
import type { Site } from '../platform/site';
import { DAY, MINUTE } from '../platform/time';
import { drawAvatar } from './artwork';
import { markAsDemo } from './mark';
import { createScreenSender, type ScreenSender } from './routes';
import { contactOf, type Handle, people, sampleStaff } from './samples/people';
import { seedReleases } from './seed-apps';
import { seedCatalogue } from './seed-catalogue';
import { seedCommunity } from './seed-community';
import { seedDesk } from './seed-desk';
import { seedMakers } from './seed-makers';
import { type Stage, uploadAs } from './stage';

async function hire(site: Site, account: (typeof sampleStaff)[number]): Promise<StaffCaller> {
  const { id, username, role } = await createAccount(site, null, account);
  return { kind: 'staff', staffId: id, username, role };
}

async function join(site: Site, sender: ScreenSender, handle: Handle): Promise<UserCaller> {
  const email = contactOf(handle);
  await sendCode(site, { email }, { address: handle, language: 'en' });
  const { profile } = await signUp(site, {
    email,
    code: found(sender.lastCodeFor(email)),
    nickname: people[handle].nickname,
  });
  const caller: UserCaller = { kind: 'user', userId: profile.id, publisherId: null, isSuspended: false };
  await updateProfile(site, caller, {
    bio: people[handle].bio,
    avatarUrl: await uploadAs({ site }, caller, drawAvatar(profile.id)),
  });
  return caller;
}

/** Makes every sample through the product's own use cases, so the demo holds nothing that a user could not. */
export async function seedDemo(settings: Settings): Promise<void> {
  const realNow = Date.now();
  let time = realNow;
  const goBack = (days: number): void => {
    time = realNow - days * DAY - 30 * MINUTE;
  };
  const sender = createScreenSender();
  const txtRecords = new Map<string, string>();
  const site = openSite(
    { ...settings, fetching: { ...settings.fetching, isOn: true } },
    createLogger('error'),
    {
      fetching: { resolveTxt: async (name) => [[found(txtRecords.get(name))]] },
      codeSender: sender,
      clock: () => new Date(time++),
    },
  );
  try {
    await site.database.migrate();
    await markAsDemo(site);
    goBack(30);
    const [admin, moderator, ops] = [
      await hire(site, sampleStaff[0]),
      await hire(site, sampleStaff[1]),
      await hire(site, sampleStaff[2]),
    ];
    const users = {} as Stage['users'];
    for (const [index, handle] of (Object.keys(people) as Handle[]).entries()) {
      goBack(index < 9 ? 29 - Math.floor(index / 2) : (14 - index) * 1.2);
      users[handle] = await join(site, sender, handle);
    }

    const stage = { site, goBack, admin, moderator, ops, users, txtRecords };
    const listed = await seedCatalogue(stage);
    await seedCommunity(stage, listed);
    await seedReleases(stage, listed);
    await seedDesk(stage, listed);
    await seedMakers(stage, listed);
    goBack(0);
    await forgetOldFigures(site);
  } finally {
    await site.close();
  }
}
