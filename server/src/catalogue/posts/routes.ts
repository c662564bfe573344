import { emptyPage } from '../../platform/database/paging';
import type { Handlers } from '../../platform/http/handler';
import { found } from '../../platform/refusal';
import type { Site } from '../../platform/site';
import { listForgivingly } from '../../services/search/forgiving/forgive';
import { createPost, deletePost, readManagedPost, updatePost } from './manage';
import { findPost, listAllPosts, listPostsOfPublisher, listPublicPosts, postSearch } from './queries';

export function postRoutes(site: Site): Handlers<'posts'> {
  const db = site.database.reader;
  return {
    async listPosts({ input, viewer }) {
      const followerId = input.following ? (await viewer())?.userId : undefined;
      if (input.following && !followerId) return emptyPage(input);
      return listForgivingly(site.database, { index: postSearch }, input, (asked) =>
        listPublicPosts(db, asked, followerId),
      );
    },
    async getPost({ input }) {
      const post = await findPost(db, input.id);
      return found(post?.isPublic ? post : undefined);
    },
    createPost: ({ caller, input }) => createPost(site, caller, input),
    updatePost: ({ caller, input }) => updatePost(site, caller, input),
    deletePost: ({ caller, input }) => deletePost(site, caller, input.id),
    listMyPosts: ({ caller, input }) => listPostsOfPublisher(db, caller.publisherId, input),
    getMyPost: ({ caller, input }) => readManagedPost(db, caller, input.id),
    adminListPosts: ({ input }) => listAllPosts(db, input),
  };
}
