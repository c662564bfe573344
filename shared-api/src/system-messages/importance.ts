import type { Input } from '../types';

/** The phone marks such a message with one tag, and shows neither its type nor its priority. */
export function isImportant({
  type,
  priority,
}: Pick<Input<'adminCreateSystemMessage'>, 'type' | 'priority'>): boolean {
  return priority === 'high' || priority === 'urgent' || type === 'warning';
}
