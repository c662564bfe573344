import type { AccountTables } from './tables/accounts';
import type { CatalogueTables } from './tables/catalogue';
import type { CommunityTables } from './tables/community';
import type { ListingTables } from './tables/listings';
import type { MakerTables } from './tables/makers';
import type { MessagingTables } from './tables/messaging';
import type { ModerationTables } from './tables/moderation';
import type { OpsTables } from './tables/ops';
import type { UpkeepTables } from './tables/upkeep';

export type { Snapshot } from './tables/accounts';
export type { AppFields, PublisherDetails, PublisherStatus, StoredApp } from './tables/catalogue';
export type { Moderation } from './tables/columns';
export type { Metric, RecordType } from './tables/community';
export type { MailKind, Side } from './tables/messaging';
export type { CaseOutcome, ContentCopy, Effects, Taken, TargetType } from './tables/moderation';

export interface Tables
  extends AccountTables,
    CatalogueTables,
    CommunityTables,
    ListingTables,
    MakerTables,
    MessagingTables,
    ModerationTables,
    OpsTables,
    UpkeepTables {}
