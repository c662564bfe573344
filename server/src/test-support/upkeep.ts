import { onTestFinished } from 'vitest';
import { keepHouse, keepTime } from '../housekeeping';
import { DAY } from '../platform/time';
import { startSite } from './site';
import { ALLOW_STAND_INS, openStandIn } from './stand-ins';

export async function startStandIn(pages) {
  const standIn = await openStandIn(pages);
  onTestFinished(standIn.close);
  return standIn;
}

/** Lets a site work through its jobs. */
export async function finishJobs({ site }) {
  await keepTime(site);
  await site.background.settled();
}

/** A site that may fetch from a stand-in with these pages. */
export async function startUpkeep(pages) {
  const [plaza, web] = [await startSite(ALLOW_STAND_INS), await startStandIn(pages)];
  const admin = await plaza.admin();
  return {
    plaza,
    web,
    admin,
    /** Runs a job to its end, and gives it. */
    async run(chore, scope = {}) {
      const { id } = await admin.startUpkeepJob({ chore, ...scope });
      await finishJobs(plaza);
      return (await admin.listUpkeepJobs()).data.find((job) => job.id === id);
    },
    async nextDay() {
      plaza.advance(DAY);
      // Keeps the sign-in from lapsing.
      await admin.getUpkeep();
      await keepHouse(plaza.site);
      await finishJobs(plaza);
    },
    healthOf: async ({ applicationId }) => (await admin.listAppHealth({ ids: String(applicationId) }))[0],
  };
}

/** A page that does not answer until the test says so. */
export function heldPage(html = '') {
  let arrive: unknown;
  const arrival = new Promise((resolve) => {
    arrive = resolve;
  });
  return { page: arrive, arrival, answer: async () => (await arrival).end(html) };
}
