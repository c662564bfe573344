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
import { applyReleases } from './plan-release';
import type { Step } from './plan-row';
import { putMarks, readPublishersByKey } from './queries';

/** The catalogue changed between planning and writing, so the plan must be made again. */
export class PlanOutdated extends Error {}

async function idFor(ids: Map<string, number>, name: string, create: () => Promise<number>): Promise<number> {
  const key = nameKey(name);
  const id = ids.get(key) ?? (await create());
  ids.set(key, id);
  return id;
}

/** Returns the lowest id that it wrote. */
export async function applySteps(
  tx: Writer,
  batches: AsyncIterable<Step[]>,
  options: { indexesLater: boolean },
): Promise<number> {
  const categoryIds = await readCategoryIdsByKey(tx);
  const existingIds = new Set(categoryIds.values());
  const publisherIds = new Map([...(await readPublishersByKey(tx))].map(([key, { id }]) => [key, id]));

  async function categoryIdOf({ id, name = '', parent }: Step['place']): Promise<number> {
    if (id && !existingIds.has(id)) throw new PlanOutdated();
    return (
      id ??
      idFor(categoryIds, name, async () => {
        const above = parent && (await findCategory(tx, await categoryIdOf(parent)));
        return insertCategory(tx, { name, parentId: above?.parentId ?? above?.categoryId });
      })
    );
  }

  async function publisherIdOf({ publisher: name, publisherId }: Step): Promise<number | null> {
    if (!name) return name === null ? null : publisherId;
    const create = async (): Promise<number> =>
      (await insertPublisher(tx, { ...blankDetails, name, status: 'approved', ownerId: null })).id;
    return idFor(publisherIds, name, create);
  }

  let lowestId = Number.POSITIVE_INFINITY;
  for await (const batch of batches) {
    const steps = [];
    for (const step of batch)
      steps.push(
        Object.assign(step, {
          categoryId: await categoryIdOf(step.place),
          publisherId: await publisherIdOf(step),
        }),
      );
    const fresh = steps.filter(({ existing }) => !existing);
    const changed = steps.flatMap((step) => (step.existing ? [Object.assign(step, step.existing)] : []));
    if (!(await updateApps(tx, changed, options))) throw new PlanOutdated();
    await outdateCasesOn(
      tx,
      'app',
      changed.map(({ id }) => id),
    );
    const ids = await insertApps(tx, fresh, options);

    const written = [
      ...changed,
      ...fresh.map((step, index) => Object.assign(step, { id: ids[index] as number, images: [] })),
    ];
    if (!(await applyReleases(tx, written))) throw new PlanOutdated();
    await putMarks(
      tx,
      written.map(({ id, mark }) => ({ ...mark, appId: id })),
    );
    for (const app of written) {
      lowestId = Math.min(lowestId, app.id);
      const involvesUploads = [...imagesOf(app), ...app.images].some((url) => url.startsWith(UPLOAD_PATH));
      if (involvesUploads)
        await attachImages(tx, { appId: app.id }, fieldsHolding(app, 'images'), {
          caller: null,
          held: app.images,
        });
    }
  }
  return lowestId;
}
