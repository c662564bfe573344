import { automaticShelfNames, type Language, type Output, textIn, translated } from '@plaza/shared-api';
import { api } from '../../providers/api';

export type Shelf = Output<'adminListShelves'>[number];

export const shelvesQuery = { queryKey: ['shelves'], queryFn: () => api.adminListShelves() };

export function shelfTitle(shelf: Shelf, language: Language): string {
  return shelf.sort
    ? textIn(language, automaticShelfNames[shelf.sort])
    : translated(shelf, 'title', language);
}
