import { UPLOAD_PATH } from '@plaza/shared-api';
import { fieldsHolding, imagesOf } from '../../catalogue/apps/fields';
import { insertApps, updateApps } from '../../catalogue/apps/write-queries';
import { findCategory, insertCategory, readCategoryIdsByKey } from '../../catalogue/categories/queries';
import { blankDetails } from '../../catalogue/publishers/details';
import { insertPublisher } from '../../catalogue/publishers/queries';
import { outdateCasesOn } from '../../moderation/cases/queries';
import type { Writer } from '../../platform/database/database';
import { nameKey } from '../../platform/name-key';
import { attachImages } from '../../services/files/attach';
import type { Step } from './plan';
import { applyReleases } from './plan-release';
import { readPublishersByKey } from './queries';

export type StagedStep = Step & { tokens: string };

/** The catalogue changed between planning and writing, so the plan must be made again. */
export class PlanOutdated extends Error {}

export async function applySteps(tx: Writer, batches: AsyncIterable<StagedStep[]>): Promise<void> {
  const categoryIds = await readCategoryIdsByKey(tx);
  const publisherIds = new Map([...(await readPublishersByKey(tx))].map(([key, { id }]) => [key, id]));

  async function idFor(
    ids: Map<string, number>,
    name: string,
    create: () => Promise<number>,
  ): Promise<number> {
    const id = ids.get(nameKey(name)) ?? (await create());
    ids.set(nameKey(name), id);
    return id;
  }

  function placeIn(name: string, parentName?: string): Promise<number> {
    return idFor(categoryIds, name, async () => {
      const above = parentName ? await findCategory(tx, await placeIn(parentName)) : undefined;
      // There is one level, so under a subcategory it becomes its sibling.
      return insertCategory(tx, { name, parentId: above?.parentId ?? above?.categoryId });
    });
  }

  async function resolve(step: StagedStep): Promise<StagedStep & { categoryId: number }> {
    const { category, subcategory, publisher: name } = step;
    const place = subcategory ?? category;
    const parent = subcategory && nameKey(subcategory) !== nameKey(category ?? '') ? category : undefined;
    const categoryId = place ? await placeIn(place, parent) : (step.categoryId as number);
    if (!name) return { ...step, categoryId, publisherId: name === null ? null : step.publisherId };
    const publisherId = await idFor(
      publisherIds,
      name,
      async () =>
        (await insertPublisher(tx, { ...blankDetails, name, status: 'approved', ownerId: null })).id,
    );
    return { ...step, categoryId, publisherId };
  }

  for await (const batch of batches) {
    const steps = [];
    for (const step of batch) steps.push(await resolve(step));
    const fresh = steps.filter(({ existing }) => !existing);
    const changed = steps.flatMap((step) => (step.existing ? [{ ...step, ...step.existing }] : []));
    if (!(await updateApps(tx, changed))) throw new PlanOutdated();
    await outdateCasesOn(
      tx,
      'app',
      changed.map(({ id }) => id),
    );
    const ids = await insertApps(tx, fresh);

    const written = [
      ...changed,
      ...fresh.map((step, index) => ({ ...step, id: ids[index] as number, images: [] })),
    ];
    if (!(await applyReleases(tx, written))) throw new PlanOutdated();
    for (const app of written) {
      const involvesUploads = [...imagesOf(app), ...app.images].some((url) => url?.startsWith(UPLOAD_PATH));
      if (involvesUploads)
        await attachImages(tx, { appId: app.id }, fieldsHolding(app, 'images'), {
          caller: null,
          held: app.images,
        });
    }
  }
}
