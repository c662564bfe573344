import { localStorageStore, type Store } from 'react-admin';
import { resourceNames } from './resource-table';

const preferences = localStorageStore('1', 'Plaza');

/** Signing out forgets searches and selections, and keeps the language and the theme. */
export const store: Store = {
  ...preferences,
  reset() {
    for (const name of resourceNames) preferences.removeItems(name);
  },
};
