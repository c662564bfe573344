/** What a transaction tells every server process. It carries ids only: PostgreSQL caps a notification at 8 kB. */
export type SiteEvent =
  | { type: 'chat'; userIds: number[]; messageId: number }
  | { type: 'read'; userIds: number[]; userId: number; publisherId: number }
  | { type: 'system'; userIds: number[] | 'all' }
  | { type: 'news'; userIds: number[] }
  /** For those of them who hear of this app's releases. */
  | { type: 'release'; userIds: 'all'; appId: number }
  /** They have read their updates, perhaps on another device. */
  | { type: 'updatesRead'; userIds: number[] }
  /** These users' sign-ins may no longer be good. */
  | { type: 'access'; userIds: number[] }
  /** Events may have been missed. */
  | { type: 'gap'; userIds: 'all' };
