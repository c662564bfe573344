import type { ReactElement } from 'react';
import type { RaRecord, ResourceProps } from 'react-admin';
import { CreatePage, type CreatePageProps } from '../forms/CreatePage';
import { EditPage } from '../forms/EditPage';
import type { TextKey } from '../i18n/dictionary';
import { i18nProvider } from '../i18n/provider';
import type { ResourceName } from '../providers/resource-table';
import { AppAside } from './apps/AppAside';
import { AppInputs } from './apps/AppInputs';
import { AppList } from './apps/AppList';
import { AuditLogList } from './audit-log/AuditLogList';
import { BannerInputs } from './banners/BannerInputs';
import { BannerList } from './banners/BannerList';
import { BannerPreview } from './banners/BannerPreview';
import { AppealDesk, HeldDesk, ReportDesk } from './cases/case-desks';
import { CategoryInputs } from './categories/CategoryInputs';
import { CategoryList } from './categories/CategoryList';
import { ClaimDesk } from './claims/ClaimDesk';
import { CollectionInputs } from './collections/CollectionInputs';
import { CollectionList } from './collections/CollectionList';
import { CommentList } from './comments/CommentList';
import { PostList } from './posts/PostList';
import { PublisherApplicationDesk } from './publisher-applications/PublisherApplicationDesk';
import { PublisherInputs } from './publishers/PublisherInputs';
import { PublisherList } from './publishers/PublisherList';
import { PublisherShow } from './publishers/PublisherShow';
import { RatingList } from './ratings/RatingList';
import { ReleaseList } from './releases/ReleaseList';
import { SearchList } from './searches/SearchList';
import { StaffInputs } from './staff/StaffInputs';
import { StaffList } from './staff/StaffList';
import { SuggestionDesk } from './suggestions/SuggestionDesk';
import { SynonymInputs } from './synonyms/SynonymInputs';
import { SynonymList } from './synonyms/SynonymList';
import { MessageInputs, withoutStrayRecipient } from './system-messages/MessageInputs';
import { MessageList } from './system-messages/MessageList';
import { MessagePreview } from './system-messages/MessagePreview';
import { UserList } from './users/UserList';
import { UserShow } from './users/UserShow';
import { WatchedWordInputs } from './watched-words/WatchedWordInputs';
import { WatchedWordList } from './watched-words/WatchedWordList';

type Screens = Omit<ResourceProps, 'name'>;

interface FormOptions extends Omit<CreatePageProps, 'title' | 'children'> {
  /** Beside the form of a record that exists. */
  editAside?: ReactElement;
}

/** The create page and the edit page, around the same inputs. `texts` is the group that holds their titles. */
function formPages(
  texts:
    | 'app'
    | 'banner'
    | 'category'
    | 'collection'
    | 'message'
    | 'publisher'
    | 'staff'
    | 'synonym'
    | 'word',
  inputs: ReactElement,
  { editAside, ...options }: FormOptions,
): Screens {
  // The router reuses a page from one resource to the next, with what was typed, unless its key differs.
  return {
    create: (
      <CreatePage key={texts} title={`${texts}.create`} {...options}>
        {inputs}
      </CreatePage>
    ),
    edit: (
      <EditPage title={`${texts}.edit`} preview={editAside ?? options.preview} transform={options.transform}>
        {inputs}
      </EditPage>
    ),
  };
}

/** Names a record that has no title. */
const numbered = (kind: TextKey) => (record: RaRecord) => `${i18nProvider.translate(kind)} #${record.id}`;

export const screens: Record<ResourceName, Screens> = {
  review: { list: PublisherApplicationDesk },
  claims: { list: ClaimDesk },
  suggestions: { list: SuggestionDesk },
  reports: { list: ReportDesk },
  held: { list: HeldDesk },
  appeals: { list: AppealDesk },
  users: { list: UserList, show: UserShow, recordRepresentation: 'nickname' },
  publishers: {
    list: PublisherList,
    show: PublisherShow,
    ...formPages('publisher', <PublisherInputs />, { defaults: { type: 'organization' } }),
  },
  posts: { list: PostList },
  comments: { list: CommentList, recordRepresentation: numbered('targetType.comment') },
  ratings: { list: RatingList, recordRepresentation: numbered('targetType.rating') },
  applications: {
    list: AppList,
    ...formPages('app', <AppInputs />, {
      defaults: {
        isActive: true,
        displayOrder: 0,
        tags: [],
        screenshots: [],
        platforms: [],
        licenses: [],
        alternativeTo: [],
        links: [],
      },
      editAside: <AppAside />,
    }),
  },
  releases: { list: ReleaseList, recordRepresentation: ({ app, version }) => `${app.title} ${version}` },
  categories: {
    list: CategoryList,
    ...formPages('category', <CategoryInputs />, { defaults: { isActive: true } }),
  },
  collections: {
    list: CollectionList,
    ...formPages('collection', <CollectionInputs />, {
      defaults: { isActive: true, isOnHome: true, applicationIds: [] },
    }),
  },
  banners: {
    list: BannerList,
    ...formPages('banner', <BannerInputs />, { defaults: { isActive: true }, preview: <BannerPreview /> }),
  },
  'system-messages': {
    list: MessageList,
    ...formPages('message', <MessageInputs />, {
      defaults: { audience: 'all', type: 'notice', priority: 'normal' },
      preview: <MessagePreview />,
      transform: withoutStrayRecipient,
      submitLabel: 'action.send',
      // Moderators may create a message too, but only from a user's page.
      access: 'getAudienceSizes',
    }),
  },
  searches: { list: SearchList },
  synonyms: {
    list: SynonymList,
    recordRepresentation: 'term',
    ...formPages('synonym', <SynonymInputs />, { defaults: { meanings: [] } }),
  },
  'watched-words': {
    list: WatchedWordList,
    recordRepresentation: 'word',
    ...formPages('word', <WatchedWordInputs />, { defaults: { action: 'hold' } }),
  },
  staff: {
    list: StaffList,
    recordRepresentation: 'username',
    ...formPages('staff', <StaffInputs />, { defaults: { role: 'moderator', isActive: true } }),
  },
  'audit-log': { list: AuditLogList },
};
