import DragIcon from '@mui/icons-material/DragIndicatorOutlined';
import { IconButton, useTheme } from '@mui/material';
import { readAllPages } from '@plaza/shared-api';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef } from 'react';
import { useListContext } from 'react-admin';
import { useDone } from '../forms/use-done';
import { useText } from '../i18n/use-text';
import { api } from '../providers/api';

const orders = {
  categories: {
    read: async () => (await readAllPages(api.adminListCategories)).map(({ categoryId }) => categoryId),
    write: api.reorderCategories,
  },
  banners: {
    read: async () => (await readAllPages(api.adminListBanners)).map(({ id }) => id),
    write: api.reorderBanners,
  },
};

const keySteps: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

interface ReorderHandleProps {
  resource: keyof typeof orders;
  id: number;
  name: string;
}

/** Moves its row by dragging or with the arrow keys. */
export function ReorderHandle({ resource, id, name }: ReorderHandleProps): ReactElement {
  const t = useText();
  const done = useDone();
  const { palette } = useTheme();
  const { sort, filterValues } = useListContext();
  const drop = useRef<{ row: HTMLElement; steps: number }>(null);
  const showsWholeOrder =
    sort.field === 'displayOrder' && sort.order === 'ASC' && Object.keys(filterValues).length === 0;

  // Each move starts from the server's order, one after another, so quick presses add up and other pages keep their place.
  const move = useMutation({
    scope: { id: resource },
    async mutationFn(steps: number) {
      const ids = await orders[resource].read();
      const place = Math.max(0, ids.indexOf(id) + steps);
      await orders[resource].write({ ids: ids.filter((other) => other !== id).toSpliced(place, 0, id) });
    },
    onSuccess: () => done('done.reordered'),
  });

  function clearDrop(): void {
    drop.current?.row.style.removeProperty('box-shadow');
    drop.current = null;
  }

  function markDrop({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    clearDrop();
    const own = currentTarget.closest('tr');
    const row = document.elementFromPoint(clientX, clientY)?.closest('tr');
    if (!own || !row || row === own || row.parentElement !== own.parentElement) return;
    const steps = row.sectionRowIndex - own.sectionRowIndex;
    row.style.boxShadow = `inset 0 ${steps > 0 ? -3 : 3}px ${palette.primary.main}`;
    drop.current = { row, steps };
  }

  function finishDrag(): void {
    if (drop.current) move.mutate(drop.current.steps);
    clearDrop();
  }

  function moveByKey(event: KeyboardEvent): void {
    const steps = keySteps[event.key];
    if (!steps) return;
    event.preventDefault();
    if (!event.repeat) move.mutate(steps);
  }

  return (
    <IconButton
      size="small"
      aria-label={t('list.move', { name })}
      disabled={!showsWholeOrder}
      onKeyDown={moveByKey}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={markDrop}
      onPointerUp={finishDrag}
      onPointerCancel={clearDrop}
      sx={{ cursor: 'grab', touchAction: 'none', '&:active': { cursor: 'grabbing' } }}
    >
      <DragIcon fontSize="small" />
    </IconButton>
  );
}
