import { type CallName, calls } from '@plaza/shared-api';
import { findSurvivorId } from '../../catalogue/apps/merged-queries';
import { Refusal } from '../../platform/refusal';
import type { Site } from '../../platform/site';

type Input = Record<string, unknown>;
type AnyHandler = (context: { input: Input }) => Promise<unknown>;

/** The field that names the app. Editing or deleting by a former id must never reach the survivor, so those have none. */
function appFieldOf(name: CallName, input: Input): string | undefined {
  if (calls[name].path.startsWith('/AppItem/{id}')) return 'id';
  if (name === 'recordAppVisit') return 'applicationId';
  const isForReaders = calls[name].who.some((who) => who === 'any' || who === 'user');
  return isForReaders && input.targetType === 'app' ? 'targetId' : undefined;
}

function following({ database }: Site, name: CallName, handle: AnyHandler): AnyHandler {
  return (context) =>
    handle(context).catch(async (error: unknown) => {
      const { input } = context;
      const field = error instanceof Refusal && error.code === 'NOT_FOUND' && appFieldOf(name, input);
      const survivorId = field && (await findSurvivorId(database.reader, Number(input[field])));
      if (!field || !survivorId) throw error;
      return handle({ ...context, input: { ...input, [field]: survivorId } });
    });
}

/** A call that finds no app under a merged one's id is tried again with the survivor's. Other calls pay no query for it. */
export function followingMerges<Table extends object>(routes: (site: Site) => Table): (site: Site) => Table {
  return (site) =>
    Object.fromEntries(
      Object.entries(routes(site)).map(([name, handle]) => [name, following(site, name as CallName, handle)]),
    ) as Table;
}
