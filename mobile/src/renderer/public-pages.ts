import { excerptOf } from '@plaza/shared-api/markdown';
import { useCommonWords } from '../i18n/common';
import { useHomeWords } from '../i18n/home';
import { describeApp, describePost, describePublisher, describeUser } from './describe-items';
import { describeCollection, describeFind, describeHome } from './describe-lists';
import type { Description, Visit } from './description';

type Describe = (visit: Visit) => Promise<Description>;

const siteText =
  (name: 'about' | 'privacyPolicy' | 'userAgreement', path: string): Describe =>
  async ({ data, language }) => {
    const title = useCommonWords.in(language)[name];
    const site = await data.call('getSite');
    return {
      title,
      text: excerptOf(site[name][language]),
      path,
      schema: { '@type': 'WebPage', name: title },
    };
  };

/** By the `id` of its route. */
export const publicPages: Record<string, Describe | undefined> = {
  home: describeHome,
  find: describeFind,
  collection: describeCollection,
  app: describeApp,
  publisher: describePublisher,
  post: describePost,
  user: describeUser,
  about: siteText('about', '/Setting/About'),
  privacy: siteText('privacyPolicy', '/Setting/PrivacyPolicy'),
  agreement: siteText('userAgreement', '/Setting/UserAgreement'),
  async categories({ language }) {
    const title = useHomeWords.in(language).allCategories;
    return { title, path: '/Categories', schema: { '@type': 'CollectionPage', name: title } };
  },
  missing: async ({ language }) => ({ title: useCommonWords.in(language).notFound, isMissing: true }),
};
