import type { ReactNode } from 'react';
import {
  createRoutesFromElements,
  matchRoutes,
  Navigate,
  Route,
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
  qrCode: lazyPage(() => import('../features/sharing/QrCodePage'), 'QrCodePage'),
  demo: lazyPage(() => import('../features/demo/DemoPage'), 'DemoPage'),
};

/** The server renders a route that has an `id`; `renderer/public-pages.ts` describes each. */
const routes = createRoutesFromElements(
  <Route element={<Layout />}>
    <Route index element={<Navigate to="/Home" replace />} />
    <Route path="Home" Component={HomePage} id="home" />
    <Route path="Home/find" Component={pages.find} id="find" />
    <Route path="Categories" Component={pages.categories} id="categories" />
    <Route path="My" element={<ToMyHome />} />
    <Route path="My/user" Component={pages.my} />
    <Route path="Account/Login" Component={pages.signIn} />
    <Route path="Account/Register" Component={pages.signUp} />
    <Route path="Setting" Component={pages.settings} />
    <Route path="Setting/About" Component={pages.about} id="about" />
    <Route path="Setting/PrivacyPolicy" Component={pages.privacy} id="privacy" />
    <Route path="Setting/UserAgreement" Component={pages.agreement} id="agreement" />
    <Route path="QrCode" Component={pages.qrCode} />
    <Route path="Demo" Component={pages.demo} />

    <Route element={<RequireId />}>
      <Route path="Detail/:id" element={<ToPost />} />
      <Route path="Detail/Content/:id" Component={pages.post} id="post" />
      <Route path="Detail/App/:id" Component={pages.app} id="app" />
      <Route path="Detail/Publisher/:id" Component={pages.publisher} id="publisher" />
      <Route path="Collection/:id" Component={pages.collection} id="collection" />
      <Route path="User/:id" Component={pages.user} id="user" />
      <Route element={<RequireUser />}>
        <Route path="Chat/:id" Component={pages.chat} />
        <Route path="MyList/UserMsg/:id" Component={pages.systemMessage} />
      </Route>
    </Route>

    <Route element={<RequireUser />}>
      <Route path="My/develop" Component={pages.develop} />
      <Route path="My/messages" Component={pages.inbox} />
      <Route path="My/message-detail" Component={pages.inboxList} />
      <Route path="My/like" Component={pages.likes} />
      <Route path="My/favorite" Component={pages.favorites} />
      <Route path="My/footprint" Component={pages.footprints} />
      <Route path="User/edit" Component={pages.editProfile} />
      <Route path="Chat/list" Component={pages.chats} />
      <Route path="MyList/Msg" Component={pages.systemMessages} />
      <Route path="MyList/Updates" Component={pages.updates} />
      <Route path="MyList/Follow" Component={pages.follows} />
      <Route path="UserContent" Component={pages.postEditor} />
      <Route path="Account/Develop" Component={pages.publisherApplication} />
      <Route path="Switch" Component={pages.switch} />
    </Route>

    <Route element={<RequireUser whileSuspended />}>
      <Route path="My/cases" Component={pages.cases} />
    </Route>

    <Route path="*" Component={NotFoundPage} id="missing" />
  </Route>,
);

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
