import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useResourceContext } from 'react-admin';
import { useAfterWrite, useRefreshAfterWrite } from '../providers/use-after-write';
import { type Move, type RowId, withMove } from './sortable';

export interface SavedOrder<Id> {
  read: () => Promise<Id[]>;
  write: (order: { ids: Id[] }) => Promise<unknown>;
}

/** The rows to show, and how to move one, for the surrounding resource, whose order the server keeps. */
export function useSavedOrder<Row extends { id: RowId }, Id extends RowId>(
  loaded: Row[],
  { read, write }: SavedOrder<Id>,
): { rows: Row[]; onMove: (move: Move) => void } {
  const afterWrite = useAfterWrite();
  const refresh = useRefreshAfterWrite();
  // A dropped row stays where it fell until the list is read again.
  const [drop, setDrop] = useState<{ before: Row[]; after: Row[] }>();
  const rows = drop?.before === loaded ? drop.after : loaded;

  // Each move starts from the server's order, one after another, so quick presses add up and other pages keep their place.
  const { mutate: save } = useMutation({
    scope: { id: String(useResourceContext()) },
    mutationFn: async (move: Move) => write({ ids: withMove(await read(), move) }),
    onSuccess: () => afterWrite('done.reordered'),
    onError() {
      setDrop(undefined);
      // Perhaps only the reply was lost.
      refresh();
    },
  });

  function onMove(move: Move): void {
    if (move.isDrop) {
      const ids = withMove(
        rows.map(({ id }) => id),
        move,
      );
      setDrop({
        before: loaded,
        after: rows.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id)),
      });
    }
    save(move);
  }
  return { rows, onMove };
}
