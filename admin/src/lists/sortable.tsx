import {
  closestCenter,
  DndContext,
  type DragEndEvent,
  type DraggableSyntheticListeners,
  PointerSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import DragIcon from '@mui/icons-material/DragIndicatorOutlined';
import { IconButton } from '@mui/material';
import {
  type CSSProperties,
  createContext,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  use,
} from 'react';
import { useText } from '../i18n/use-text';

export type RowId = string | number;

export interface Move {
  id: RowId;
  /** Negative is up. */
  steps: number;
  isDrop?: boolean;
}

export function withMove<Id extends RowId>(ids: Id[], { id, steps }: Move): Id[] {
  const from = ids.indexOf(id as Id);
  return from < 0 ? ids : arrayMove(ids, from, Math.max(0, from + steps));
}

const keySteps: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

// dnd-kit announces in English only, so each list says for itself what has moved.
const silent = (): undefined => undefined;
const accessibility = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: '' },
};

const MoveContext = createContext<(move: Move) => void>(silent);
const DragContext = createContext<DraggableSyntheticListeners>(undefined);

interface SortableProps {
  ids: RowId[];
  onMove: (move: Move) => void;
  children: ReactNode;
}

/** Around rows that move by their `MoveHandle`. */
export function Sortable({ ids, onMove, children }: SortableProps): ReactElement {
  function onDragEnd({ active, collisions }: DragEndEvent): void {
    // `over` is a render behind, so it would miss a quick flick.
    const to = ids.indexOf(collisions?.[0]?.id ?? active.id);
    const steps = to - ids.indexOf(active.id);
    if (to >= 0 && steps !== 0) onMove({ id: active.id, steps, isDrop: true });
  }
  const sensors = useSensors(useSensor(PointerSensor));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={accessibility}
      onDragEnd={onDragEnd}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <MoveContext value={onMove}>{children}</MoveContext>
      </SortableContext>
    </DndContext>
  );
}

interface SortableRowProps {
  id: RowId;
  children: (props: { ref: (element: HTMLElement | null) => void; style: CSSProperties }) => ReactNode;
}

export function SortableRow({ id, children }: SortableRowProps): ReactElement {
  const { setNodeRef, listeners, transform, transition } = useSortable({ id });
  const style = { transform: transform ? `translateY(${transform.y}px)` : undefined, transition };
  return <DragContext value={listeners}>{children({ ref: setNodeRef, style })}</DragContext>;
}

interface MoveHandleProps {
  id: RowId;
  name: string;
  disabled?: boolean;
}

/** Moves its row by dragging, or at once with an arrow key: dnd-kit's keyboard sensor would take three presses. */
export function MoveHandle({ id, name, disabled }: MoveHandleProps): ReactElement {
  const t = useText();
  const move = use(MoveContext);

  function moveByKey(event: KeyboardEvent): void {
    const steps = keySteps[event.key];
    if (!steps) return;
    event.preventDefault();
    if (!event.repeat) move({ id, steps });
  }

  return (
    <IconButton
      {...use(DragContext)}
      size="small"
      aria-label={t('list.move', { name })}
      disabled={disabled}
      onKeyDown={moveByKey}
      sx={{ cursor: 'grab', touchAction: 'none', '&:active': { cursor: 'grabbing' } }}
    >
      <DragIcon fontSize="small" />
    </IconButton>
  );
}
