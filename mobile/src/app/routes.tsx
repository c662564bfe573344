import type { ReactNode } from 'react';
import {
  matchRoutes,
  Navigate,
  type RouteMatch,
  type RouteObject,
  useLocation,
  useRoutes,
} from 'react-router-dom';
import { HomePage } from '../features/home/HomePage';
import { NotFoundPage, RequireId, RequireUser, ToMyHome, ToPost } from './guards';
import { Layout } from './Layout';
import { type LazyPage, lazyPage } from './lazy-page';

const pages = {
  find: lazyPage(() => import('../features/find/FindPage'), 'FindPage'),
  categories: lazyPage(() => import('../features/browse/CategoriesPage'), 'CategoriesPage'),
  collection: lazyPage(() => import('../features/browse/CollectionPage'), 'CollectionPage'),
  updates: lazyPage(() => import('../features/messages/UpdatesPage'), 'UpdatesPage'),
  app: lazyPage(() => import('../features/detail/AppPage'), 'AppPage'),
  post: lazyPage(() => import('../features/detail/PostPage'), 'PostPage'),
  postEditor: lazyPage(() => import('../features/posts/PostEditorPage'), 'PostEditorPage'),
  publisher: lazyPage(() => import('../features/detail/PublisherPage'), 'PublisherPage'),
  user: lazyPage(() => import('../features/detail/UserPage'), 'UserPage'),
  my: lazyPage(() => import('../features/profile/MyPage'), 'MyPage'),
  editProfile: lazyPage(() => import('../features/profile/EditProfilePage'), 'EditProfilePage'),
  switch: lazyPage(() => import('../features/profile/SwitchPage'), 'SwitchPage'),
  likes: lazyPage(() => import('../features/records/RecordPages'), 'LikesPage'),
  favorites: lazyPage(() => import('../features/records/RecordPages'), 'FavoritesPage'),
  footprints: lazyPage(() => import('../features/records/RecordPages'), 'FootprintsPage'),
  follows: lazyPage(() => import('../features/publishers/FollowsPage'), 'FollowsPage'),
  cases: lazyPage(() => import('../features/cases/CasesPage'), 'CasesPage'),
  signIn: lazyPage(() => import('../features/account/SignInPages'), 'SignInPage'),
  signUp: lazyPage(() => import('../features/account/SignInPages'), 'SignUpPage'),
  publisherApplication: lazyPage(
    () => import('../features/publisher-application/PublisherApplicationPage'),
    'PublisherApplicationPage',
  ),
  develop: lazyPage(() => import('../features/develop/DevelopPage'), 'DevelopPage'),
  inbox: lazyPage(() => import('../features/develop/InboxPage'), 'InboxPage'),
  inboxList: lazyPage(() => import('../features/develop/InboxListPage'), 'InboxListPage'),
  chats: lazyPage(() => import('../features/messages/MessagesPage'), 'MessagesPage'),
  chat: lazyPage(() => import('../features/messages/MessagesPage'), 'OpenChatPage'),
  systemMessages: lazyPage(() => import('../features/messages/SystemMessagePages'), 'SystemMessagesPage'),
  systemMessage: lazyPage(() => import('../features/messages/SystemMessagePages'), 'SystemMessagePage'),
  settings: lazyPage(() => import('../features/settings/SettingsPage'), 'SettingsPage'),
  about: lazyPage(() => import('../features/settings/SiteTextPages'), 'AboutPage'),
  privacy: lazyPage(() => import('../features/settings/SiteTextPages'), 'PrivacyPolicyPage'),
  agreement: lazyPage(() => import('../features/settings/SiteTextPages'), 'UserAgreementPage'),
  claim: lazyPage(() => import('../features/claims/ClaimPage'), 'ClaimPage'),
  domains: lazyPage(() => import('../features/domains/DomainsPage'), 'DomainsPage'),
  suggest: lazyPage(() => import('../features/suggestions/SuggestPage'), 'SuggestPage'),
  unsubscribe: lazyPage(() => import('../features/settings/MailSettings'), 'UnsubscribePage'),
  qrCode: lazyPage(() => import('../features/sharing/QrCodePage'), 'QrCodePage'),
  demo: lazyPage(() => import('../features/demo/DemoPage'), 'DemoPage'),
};

/** The server renders a route that has an `id`; `renderer/public-pages.ts` describes each. */
const routes: RouteObject[] = [
  {
    element: <Layout />,
    children: [
      { index: true, element: <Navigate to="/Home" replace /> },
      { path: 'Home', Component: HomePage, id: 'home' },
      { path: 'Home/find', Component: pages.find, id: 'find' },
      { path: 'Categories', Component: pages.categories, id: 'categories' },
      { path: 'My', element: <ToMyHome /> },
      { path: 'My/user', Component: pages.my },
      { path: 'Account/Login', Component: pages.signIn },
      { path: 'Account/Register', Component: pages.signUp },
      { path: 'Setting', Component: pages.settings },
      { path: 'Setting/About', Component: pages.about, id: 'about' },
      { path: 'Setting/PrivacyPolicy', Component: pages.privacy, id: 'privacy' },
      { path: 'Setting/UserAgreement', Component: pages.agreement, id: 'agreement' },
      { path: 'Unsubscribe', Component: pages.unsubscribe },
      { path: 'QrCode', Component: pages.qrCode },
      { path: 'Demo', Component: pages.demo },

      {
        element: <RequireId />,
        children: [
          { path: 'Detail/:id', element: <ToPost /> },
          { path: 'Detail/Content/:id', Component: pages.post, id: 'post' },
          { path: 'Detail/App/:id', Component: pages.app, id: 'app' },
          { path: 'Detail/Publisher/:id', Component: pages.publisher, id: 'publisher' },
          { path: 'Collection/:id', Component: pages.collection, id: 'collection' },
          { path: 'User/:id', Component: pages.user, id: 'user' },
          {
            element: <RequireUser />,
            children: [
              { path: 'Chat/:id', Component: pages.chat },
              { path: 'MyList/UserMsg/:id', Component: pages.systemMessage },
            ],
          },
        ],
      },

      {
        element: <RequireUser />,
        children: [
          { path: 'My/develop', Component: pages.develop },
          { path: 'My/messages', Component: pages.inbox },
          { path: 'My/message-detail', Component: pages.inboxList },
          { path: 'My/like', Component: pages.likes },
          { path: 'My/favorite', Component: pages.favorites },
          { path: 'My/footprint', Component: pages.footprints },
          { path: 'User/edit', Component: pages.editProfile },
          { path: 'Chat/list', Component: pages.chats },
          { path: 'MyList/Msg', Component: pages.systemMessages },
          { path: 'MyList/Updates', Component: pages.updates },
          { path: 'MyList/Follow', Component: pages.follows },
          { path: 'UserContent', Component: pages.postEditor },
          { path: 'Account/Develop', Component: pages.publisherApplication },
          { path: 'Claim', Component: pages.claim },
          { path: 'Suggest', Component: pages.suggest },
          { path: 'My/domains', Component: pages.domains },
          { path: 'Switch', Component: pages.switch },
        ],
      },

      { element: <RequireUser whileSuspended />, children: [{ path: 'My/cases', Component: pages.cases }] },

      { path: '*', Component: NotFoundPage, id: 'missing' },
    ],
  },
];

/** The router compiles every route that it is given, each time. So it is given only those that can match. */
function startingLike(pathname: string, among: readonly RouteObject[]): RouteObject[] {
  return among.flatMap((route) => {
    const children = route.children && startingLike(pathname, route.children);
    if (children) return children.length > 0 ? { ...route, index: false, children } : [];
    return pathname.startsWith(`/${route.path?.replace(/[:*].*/, '').toLowerCase() ?? ''}`) ? route : [];
  });
}

const routesFor = (pathname: string): RouteObject[] => startingLike(pathname.toLowerCase(), routes);

export const AppRoutes = (): ReactNode => useRoutes(routesFor(useLocation().pathname));

export const matchOf = (pathname: string): RouteMatch | undefined =>
  matchRoutes(routesFor(pathname), pathname)?.pop();

export async function preloadPage(match: RouteMatch | undefined): Promise<void> {
  await (match?.route.Component as LazyPage | undefined)?.preload?.();
}
