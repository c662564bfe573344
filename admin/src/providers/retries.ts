import {
  calls,
  createSubmitter,
  type Submission,
  type Submitter,
  type Transport,
  type TransportRequest,
} from '@plaza/shared-api';
import { knownStaff } from './query-client';
import { draftKey, store } from './store';

/** These only set or check a state. Repeating one is harmless, and an old reply would hide that the state has moved on. */
const settingPaths = [
  calls.bulkUpdateApps,
  calls.previewImport,
  calls.readLink,
  calls.reorderBanners,
  calls.reorderCategories,
  calls.reorderShelves,
  calls.refreshPublisherStats,
  calls.staffSignIn,
  calls.staffSignOut,
  calls.stopUpkeepJob,
].map(({ path }) => path.replace('{id}', ''));

const needsKey = ({ method, path, idempotencyKey }: TransportRequest): boolean =>
  method === 'POST' && idempotencyKey === undefined && !settingPaths.includes(path.replace(/\d+/, ''));

/** What tells a repeat from a new request. */
function fieldsOf(body: unknown): [string, unknown][] {
  if (body instanceof FormData)
    return [...body].map(([name, value]) => [
      name,
      typeof value === 'string' ? value : [value.name, value.size, value.lastModified],
    ]);
  // A restored draft may hold its fields in another order.
  return Object.entries(body ?? {})
    .filter(([, value]) => value !== undefined)
    .sort(([one], [other]) => one.localeCompare(other));
}

const memoryKey = (staffId: number, path: string): string => draftKey(staffId, `unconfirmed.${path}`);

/** What holds a password is never stored, so its key lasts only as long as the page. */
const submitSecret = createSubmitter();

function storedSubmitter(key: string): Submitter {
  return createSubmitter({
    get: () => store.getItem<Submission>(key) ?? null,
    set: (submission) => store.setItem(key, submission ?? undefined),
  });
}

/** Sends a POST under one `Idempotency-Key` until it is confirmed, also after a reload or a new sign-in. */
export function withHarmlessRetries(send: Transport): Transport {
  return async (request) => {
    const staff = knownStaff();
    if (staff && needsKey(request)) {
      const fields = fieldsOf(request.body);
      const submit = fields.some(([name]) => name === 'password')
        ? submitSecret
        : storedSubmitter(memoryKey(staff.id, request.path));
      return submit([request.path, fields], (options) => send({ ...request, ...options }));
    }
    const reply = await send(request);
    // Whoever deletes what a lost reply created, and sends it again, means a new one.
    if (staff && request.method === 'DELETE')
      store.removeItem(memoryKey(staff.id, request.path.replace(/\/[^/]+$/, '')));
    return reply;
  };
}
