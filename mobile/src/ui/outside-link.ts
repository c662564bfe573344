/** For an address that a user or an import supplied. */
export const OUTSIDE_LINK = { target: '_blank', rel: 'noreferrer nofollow ugc' } as const;
