import type { Language } from '@plaza/shared-api';
import { createContext, use, useState } from 'react';

/** What the server leaves in a page, so that the client can carry on from it. */
export interface Served {
  /** The route that was drawn, where the address is only a short way to it. */
  pathname: string;
  language: Language;
  queries: [key: readonly unknown[], data: unknown][];
  /** `page` can be taken over as it stands. A failure has to be drawn again, and a placeholder need not wait. */
  shows: 'page' | 'failure' | 'placeholder';
}

export const SERVED_ID = 'served';

export const ServedLanguage = createContext<Language>('zh-CN');

export const IsServed = createContext(false);

/**
 * True on the server, and while the client takes its page over. Both must then draw the same,
 * so nothing may depend on the device, its storage, its clock or who is signed in.
 */
export const useIsServed = (): boolean => use(IsServed);

/** Whether this component came with the server's page. */
export const useWasServed = (): boolean => useState(useIsServed())[0];
