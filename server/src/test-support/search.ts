import { startSite } from './site';

/** `find` gives the titles that a keyword finds as typed. `search` lets the server forgive. */
export async function siteWith(apps) {
  const plaza = await startSite();
  for (const app of apps) await plaza.app(typeof app === 'string' ? { title: app } : app);
  async function search(keyword, more = {}) {
    const { data, searchedFor } = await plaza.guest().listApps({ keyword, ...more });
    return { titles: data.map(({ title }) => title), searchedFor };
  }
  return { plaza, search, find: async (keyword) => (await search(keyword, { exact: true })).titles };
}
