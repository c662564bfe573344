import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useState } from 'react';
import type { DraftForm } from '../lib/use-draft-form';
import { classes } from './classes';
import styles from './Fold.module.css';
import layout from './layout.module.css';
import text from './text.module.css';

interface FoldProps {
  title: string;
  detail: string;
  /** It opens each time that this becomes true. */
  hasFault: boolean;
  /** For a restored draft, which should not hide. */
  startsOpen: boolean;
  children: ReactNode;
}

/** A group of a form's optional fields. They stay mounted while it is closed. */
export function Fold({ title, detail, hasFault, startsOpen, children }: FoldProps): ReactElement {
  const id = useId();
  const [isOpen, setIsOpen] = useState(startsOpen || hasFault);
  const [hadFault, setHadFault] = useState(hasFault);
  // While rendering, so that a field at fault is already shown when it scrolls into view.
  if (hasFault !== hadFault) {
    setHadFault(hasFault);
    if (hasFault) setIsOpen(true);
  }
  return (
    <div className={styles.fold}>
      <button
        type="button"
        className={styles.head}
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setIsOpen(!isOpen)}
      >
        <span className={classes(layout.tight, layout.grow)}>
          <span className={text.strong}>{title}</span> <span className={text.small}>{detail}</span>
        </span>
        <ChevronDown size={20} />
      </button>
      <div id={id} hidden={!isOpen}>
        <div className={styles.fields}>{children}</div>
      </div>
    </div>
  );
}

/** What a fold needs to know of the fields that it holds. */
export function foldOver<Values>(
  { bind, values, saved }: DraftForm<Values>,
  names: readonly (keyof Values & string)[],
): Pick<FoldProps, 'hasFault' | 'startsOpen'> {
  return {
    hasFault: names.some((name) => bind(name).error),
    startsOpen: names.some((name) => values[name] !== saved[name]),
  };
}
