import { limits } from '@plaza/shared-api';
import { readCategoryIdsByKey } from '../../catalogue/categories/queries';
import type { Reader } from '../../platform/database/database';
import { nameKey } from '../../platform/name-key';
import { readCategories } from './queries';

/** A category that exists, or with no `id` one that the import will create. */
export interface Place {
  id?: number;
  name: string;
  parent?: Place;
  isShown: boolean;
}

export interface CategoryPlanner {
  find(category: string, subcategory?: string | null): Place;
  /** Call this once a row is sure to use it. Returns the names that are new. */
  use(place: Place): string[];
}

export async function createCategoryPlanner(db: Reader): Promise<CategoryPlanner> {
  const stored = await readCategories(db);
  const byId = new Map<number | null, Place>(
    stored.map(({ id, name, isShown }) => [id, { id, name, isShown }]),
  );
  for (const { id, parentId } of stored) Object.assign(byId.get(id) as Place, { parent: byId.get(parentId) });
  const byKey = new Map([...(await readCategoryIdsByKey(db))].map(([key, id]) => [key, byId.get(id)]));
  const lookUp = (name: string): Place | undefined => byKey.get(nameKey(name));

  function use(place: Place | undefined): string[] {
    if (!place || lookUp(place.name)) return [];
    byKey.set(nameKey(place.name), place);
    return [...use(place.parent), place.name];
  }

  return {
    use,
    find(category, subcategory) {
      const top = lookUp(category) ?? { name: category, isShown: true };
      if (!subcategory || nameKey(subcategory) === nameKey(category)) return top;
      // There is one level, so under a subcategory it becomes its sibling.
      const parent = top.parent ?? top;
      // Names are unique across the site, so a second "Other" carries its parent's name.
      const qualified = [...`${category} · ${subcategory}`].slice(-limits.name).join('').trim();
      const known = lookUp(qualified) ?? lookUp(subcategory);
      const isElsewhere =
        known && nameKey(known.name) === nameKey(subcategory) && known.parent?.name !== parent.name;
      return known && !isElsewhere
        ? known
        : { name: known ? qualified : subcategory, parent, isShown: parent.isShown };
    },
  };
}
