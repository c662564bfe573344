import { ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { classes } from './classes';
import { Link } from './Link';
import layout from './layout.module.css';
import { Marking } from './marking';
import styles from './Row.module.css';
import text from './text.module.css';

interface RowProps {
  title: ReactNode;
  detail?: ReactNode;
  note?: ReactNode;
  /** Makes it a menu row. */
  icon?: LucideIcon;
  lead?: ReactNode;
  /** Shown at the end, inside the link. */
  trail?: ReactNode;
  /** Controls of their own, beside the link. */
  actions?: ReactNode;
  to?: string;
  onClick?(): void;
  isDanger?: boolean;
  /** What it leads to is open beside it. */
  isCurrent?: boolean;
}

export function Row({
  title,
  detail,
  note,
  icon: Icon,
  lead,
  trail,
  actions,
  to,
  onClick,
  isDanger,
  isCurrent,
}: RowProps): ReactElement {
  const mark = use(Marking);
  const marked = (part: ReactNode): ReactNode => (typeof part === 'string' ? mark(part) : part);
  const className = classes(styles.body, isDanger && styles.danger);
  const content = (
    <>
      {Icon ? <Icon size={20} className={styles.icon} /> : lead}
      <span className={classes(layout.tight, layout.grow)}>
        <span className={Icon ? undefined : classes(text.strong, text.oneLine)}>{marked(title)}</span>
        {detail && <span className={classes(text.muted, text.twoLines)}>{marked(detail)}</span>}
        {note && <span className={classes(text.small, text.oneLine)}>{note}</span>}
      </span>
      {trail}
      {Icon && to && <ChevronRight size={18} className={styles.icon} />}
    </>
  );
  return (
    <div className={styles.row}>
      {to && (
        <Link to={to} className={className} aria-current={isCurrent ? 'page' : undefined}>
          {content}
        </Link>
      )}
      {onClick && (
        <button type="button" className={className} onClick={onClick}>
          {content}
        </button>
      )}
      {!to && !onClick && <div className={className}>{content}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}
