import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './Chip.module.css';
import { Link } from './Link';

export function Chip({ children, ...rest }: ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className={styles.chip} {...rest}>
      <span>{children}</span>
    </button>
  );
}

export function ChipLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link to={to} className={styles.chip}>
      <span>{children}</span>
    </Link>
  );
}

/** Chips that run on to further lines. */
export const Chips = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.chips}>{children}</div>
);
