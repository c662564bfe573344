/** The other site learns that the visit came from here, but not from which page. */
export const NEW_TAB = { target: '_blank', rel: 'noopener', referrerPolicy: 'origin' } as const;

/** For an address that a user or an import supplied. */
export const OUTSIDE_LINK = { ...NEW_TAB, rel: 'noopener nofollow ugc' } as const;
