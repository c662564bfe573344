/** The things that have a page of their own in the mobile client. */
export type PageType = 'app' | 'content' | 'publisher' | 'user';

const folders: Record<PageType, string> = {
  app: '/Detail/App',
  content: '/Detail/Content',
  publisher: '/Detail/Publisher',
  user: '/User',
};

export function pagePath(type: PageType, id: number): string {
  return `${folders[type]}/${id}`;
}
