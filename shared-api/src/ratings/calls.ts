import type { Calls } from '../call';

export const ratingCalls = {
  ratePublisher: { method: 'POST', path: '/Publisher/{id}/rate', who: ['user'] },
  getMyRating: { method: 'GET', path: '/Publisher/{id}/my-rating', who: ['user'] },
  deleteMyRating: { method: 'DELETE', path: '/Publisher/{id}/my-rating', who: ['user'] },
  listRatings: { method: 'GET', path: '/Publisher/{id}/ratings', who: ['any'] },
  rateApp: { method: 'POST', path: '/AppItem/{id}/rate', who: ['user'] },
  getMyAppRating: { method: 'GET', path: '/AppItem/{id}/my-rating', who: ['user'] },
  deleteMyAppRating: { method: 'DELETE', path: '/AppItem/{id}/my-rating', who: ['user'] },
  listAppRatings: { method: 'GET', path: '/AppItem/{id}/ratings', who: ['any'] },
  listMyAppHelpfulVotes: { method: 'GET', path: '/AppItem/{id}/my-helpful-votes', who: ['user'] },
  listReceivedRatings: { method: 'GET', path: '/Publisher/my/ratings', who: ['pub'] },
  listRatingsByUser: { method: 'GET', path: '/User/{id}/ratings', who: ['any'] },
  replyToRating: { method: 'PUT', path: '/ratings/{id}/reply', who: ['pub'] },
  voteHelpful: { method: 'PUT', path: '/ratings/{id}/helpful', who: ['user'] },
  listMyHelpfulVotes: { method: 'GET', path: '/Publisher/{id}/my-helpful-votes', who: ['user'] },
  adminListRatings: { method: 'GET', path: '/admin/ratings', who: ['mod'] },
  getRating: { method: 'GET', path: '/ratings/{id}', who: ['any'] },
  listMyHeldReplies: { method: 'GET', path: '/Publisher/my/held-replies', who: ['pub'] },
} as const satisfies Calls;
