import type { ReactElement } from 'react';
import { useFormat } from '../i18n/format';
import styles from './Figures.module.css';
import { Link } from './Link';
import text from './text.module.css';

interface Figure {
  label: string;
  /** Undefined while it loads, or where there is none. */
  value: number | string | undefined;
  /** A query alone leads to a part of the same page, which is no step for Back. */
  to?: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactElement {
  const format = useFormat();
  return (
    <div className={styles.figures}>
      {figures.map(({ label, value = '–', to }) => {
        const content = (
          <>
            <span className={styles.value}>{typeof value === 'number' ? format.count(value) : value}</span>{' '}
            <span className={text.small}>{label}</span>
          </>
        );
        return to ? (
          <Link key={label} to={to} replace={to.startsWith('?')} className={styles.figure}>
            {content}
          </Link>
        ) : (
          <p key={label} className={styles.figure}>
            {content}
          </p>
        );
      })}
    </div>
  );
}
