import type { Caller, PublisherCaller, StaffCaller, UserCaller } from '../platform/caller';
import type { Site } from '../platform/site';
import { upload } from '../services/files/upload';
import type { Handle } from './samples/people';

/** What each act of the seed hands to the next. */
export interface Stage {
  site: Site;
  /** Sets the clock to that many days ago, so that the samples have a history. */
  goBack(days: number): void;
  admin: StaffCaller;
  moderator: StaffCaller;
  ops: StaffCaller;
  /** The sample domains do not exist, so these stand in for their DNS. */
  txtRecords: Map<string, string>;
  users: Record<Handle, UserCaller>;
}

export interface Listed {
  publisherId: number;
  owner?: PublisherCaller;
  apps: { applicationId: number; title: string }[];
  postIds: number[];
}

export async function uploadAs(
  { site }: Pick<Stage, 'site'>,
  caller: Caller,
  picture: Promise<Buffer>,
): Promise<string> {
  return (await upload(site, caller, await picture)).url;
}
