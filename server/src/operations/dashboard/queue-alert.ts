import { putFact, readFact } from '../../platform/database/facts';
import { postToWebhook } from '../../platform/senders/webhook';
import type { Site } from '../../platform/site';
import { before, HOUR } from '../../platform/time';
import { readWaiting } from './queries';

const LAST_ALERT = 'queueAlertAt';

/** Tells staff when something has waited too long, and again after as long for as long as it waits. */
export async function alertIfQueueIsLate({ settings, database }: Site): Promise<void> {
  if (!settings.queueAlert) return;
  const { url, hours } = settings.queueAlert;
  const db = database.reader;
  const limit = before(db.now, hours * HOUR);
  const waiting = await readWaiting(db);
  // A suggestion harms nobody by waiting.
  const { suggestion: _, ...urgent } = waiting;
  const isLate = Object.values(urgent).some(({ oldestAt }) => oldestAt && oldestAt <= limit);
  if (!isLate || new Date((await readFact(db, LAST_ALERT)) ?? 0) > limit) return;

  const text = `审核队列中有内容已等待超过 ${hours} 小时。 Something in the review queue has waited over ${hours} hours.`;
  await postToWebhook(url, settings.webhookSecret, { event: 'queue.late', text, waiting });
  await database.write((tx) => putFact(tx, LAST_ALERT, tx.now.toISOString()));
}
