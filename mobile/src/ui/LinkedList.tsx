import type { ReactElement, ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { type Linked, useBringIntoView } from '../lib/linked';
import type { List } from '../lib/queries';
import { Callout } from './Badges';
import { classes } from './classes';
import { EndlessList } from './EndlessList';
import styles from './LinkedList.module.css';

function Slot({ isMarked, children }: { isMarked: boolean; children: ReactNode }): ReactElement {
  return (
    <div
      ref={useBringIntoView(isMarked)}
      className={classes(isMarked && styles.marked)}
      aria-current={isMarked || undefined}
      tabIndex={isMarked ? -1 : undefined}
    >
      {children}
    </div>
  );
}

function Gone({ title }: { title: string }): ReactElement {
  return (
    <div ref={useBringIntoView(true)} role="status">
      <Callout tone="warning" title={title}>
        {useCommonWords().goneDetail}
      </Callout>
    </div>
  );
}

interface LinkedListProps<Item> {
  list: List<Item>;
  linked: Linked<Item>;
  /** False when the link is to something inside the row, which is marked in its place. */
  isMarked?: boolean;
  /** Says that the item is gone. */
  gone: string;
  empty: ReactNode;
  className?: string;
  waitsForTap?: boolean;
  children(row: Item): ReactNode;
}

/** An endless list that opens on a linked item. One from beyond the first page is lifted to the top. */
export function LinkedList<Item extends { id: number }>({
  list,
  linked: { item, isGone },
  isMarked = true,
  gone,
  children,
  ...rest
}: LinkedListProps<Item>): ReactElement {
  const isLinked = ({ id }: Item): boolean => id === item?.id;
  const mustLift = item && !list.query.data?.pages[0]?.data.some(isLinked);
  const rows = mustLift ? [item, ...list.rows.filter((row) => !isLinked(row))] : list.rows;
  return (
    <>
      {isGone && <Gone title={gone} />}
      <EndlessList list={{ ...list, rows }} {...rest}>
        {(row) => (
          <Slot key={row.id} isMarked={isMarked && isLinked(row)}>
            {children(row)}
          </Slot>
        )}
      </EndlessList>
    </>
  );
}
