import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { HomePage } from '../features/home/HomePage';
import { NotFoundPage, RequireId, RequireUser, ToMyHome, ToPost } from './guards';
import { Layout } from './Layout';
import { lazyPage } from './lazy-page';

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
  chat: lazyPage(() => import('../features/chat/ChatPage'), 'ChatPage'),
  systemMessages: lazyPage(() => import('../features/messages/SystemMessagePages'), 'SystemMessagesPage'),
  systemMessage: lazyPage(() => import('../features/messages/SystemMessagePages'), 'SystemMessagePage'),
  settings: lazyPage(() => import('../features/settings/SettingsPage'), 'SettingsPage'),
  about: lazyPage(() => import('../features/settings/SiteTextPages'), 'AboutPage'),
  privacy: lazyPage(() => import('../features/settings/SiteTextPages'), 'PrivacyPolicyPage'),
  agreement: lazyPage(() => import('../features/settings/SiteTextPages'), 'UserAgreementPage'),
  qrCode: lazyPage(() => import('../features/sharing/QrCodePage'), 'QrCodePage'),
  demo: lazyPage(() => import('../features/demo/DemoPage'), 'DemoPage'),
};

export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<Layout />}>
        <Route index element={<Navigate to="/Home" replace />} />
        <Route path="Home" element={<HomePage />} />
        <Route path="Home/find" element={<pages.find />} />
        <Route path="Categories" element={<pages.categories />} />
        <Route path="My" element={<ToMyHome />} />
        <Route path="My/user" element={<pages.my />} />
        <Route path="Account/Login" element={<pages.signIn />} />
        <Route path="Account/Register" element={<pages.signUp />} />
        <Route path="Setting" element={<pages.settings />} />
        <Route path="Setting/About" element={<pages.about />} />
        <Route path="Setting/PrivacyPolicy" element={<pages.privacy />} />
        <Route path="Setting/UserAgreement" element={<pages.agreement />} />
        <Route path="QrCode" element={<pages.qrCode />} />
        <Route path="Demo" element={<pages.demo />} />

        <Route element={<RequireId />}>
          <Route path="Detail/:id" element={<ToPost />} />
          <Route path="Detail/Content/:id" element={<pages.post />} />
          <Route path="Detail/App/:id" element={<pages.app />} />
          <Route path="Detail/Publisher/:id" element={<pages.publisher />} />
          <Route path="Collection/:id" element={<pages.collection />} />
          <Route path="User/:id" element={<pages.user />} />
        </Route>

        <Route element={<RequireUser />}>
          <Route path="My/develop" element={<pages.develop />} />
          <Route path="My/messages" element={<pages.inbox />} />
          <Route path="My/message-detail" element={<pages.inboxList />} />
          <Route path="My/like" element={<pages.likes />} />
          <Route path="My/favorite" element={<pages.favorites />} />
          <Route path="My/footprint" element={<pages.footprints />} />
          <Route path="User/edit" element={<pages.editProfile />} />
          <Route path="Chat/list" element={<pages.chats />} />
          <Route path="MyList/Msg" element={<pages.systemMessages />} />
          <Route path="MyList/Updates" element={<pages.updates />} />
          <Route path="MyList/Follow" element={<pages.follows />} />
          <Route path="UserContent" element={<pages.postEditor />} />
          <Route path="Account/Develop" element={<pages.publisherApplication />} />
          <Route path="Switch" element={<pages.switch />} />
          <Route element={<RequireId />}>
            <Route path="Chat/:id" element={<pages.chat />} />
            <Route path="MyList/UserMsg/:id" element={<pages.systemMessage />} />
          </Route>
        </Route>

        <Route element={<RequireUser whileSuspended />}>
          <Route path="My/cases" element={<pages.cases />} />
        </Route>

        <Route path="*" element={<NotFoundPage />} />
      </Route>
    </Routes>
  );
}
