import { localStorageStore, type Store } from 'react-admin';
import { resourceNames } from './resource-table';

const preferences = localStorageStore('1', 'Plaza');

/** Starts the key of any text that is not sent yet. */
export const DRAFTS = 'drafts';

/** Signing out forgets searches, selections and drafts, and keeps the language and the theme. */
export const store: Store = {
  ...preferences,
  reset() {
    for (const name of [...resourceNames, DRAFTS]) preferences.removeItems(name);
  },
};
