import type { Writer } from '../../platform/database/database';
import type { TargetRef, Texts } from '../../platform/moderation-hooks';
import { keepImages } from '../../services/files/attach';
import { screenText } from '../../services/watched-words/screening';
import { hasStandingRemoval } from '../sanctions/queries';
import type { Target } from '../sanctions/targets';
import { contentKinds, copyOf, findTarget, textKeyOf } from '../sanctions/targets';
import { openCase } from './opening';
import { findOpenCase, outdateOpenCases, updateCase } from './queries';

async function repeatsRemoval(tx: Writer, authorId: number | null, target: Target): Promise<boolean> {
  const textKey = textKeyOf(target);
  return textKey !== null && authorId !== null && hasStandingRemoval(tx, authorId, textKey);
}

export async function screenItem(
  tx: Writer,
  item: TargetRef & { authorId: number | null },
  texts: Texts,
): Promise<void> {
  const words = (await screenText(tx, texts)).join(', ');
  const hasOpenCases = await outdateOpenCases(tx, item);
  // Nearly every write ends here, before the item is read back.
  if (!words && !hasOpenCases && !(item.authorId && (await hasStandingRemoval(tx, item.authorId)))) return;

  const target = await findTarget(tx, item);
  if (!target || target.moderation === 'removed') return;
  const open = await findOpenCase(tx, 'held', item);
  const isRepeat = await repeatsRemoval(tx, item.authorId, target);
  if (!words && !isRepeat && !open) return;

  const statement = words || (open?.statement ?? null);
  await contentKinds[item.targetType].moderate?.(tx, item.targetId, 'held', statement);
  if (!open) return void (await openCase(tx, { ...target, kind: 'held', statement, isRepeat }, target));
  await updateCase(tx, open.id, { copy: JSON.stringify(copyOf(target)), statement, isRepeat });
  await keepImages(tx, { caseId: open.id }, target.images);
}
