import type { ReactElement, ReactNode } from 'react';
import layout from './layout.module.css';
import styles from './Section.module.css';
import text from './text.module.css';

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className={styles.section} aria-label={title}>
      <div className={`${layout.spread} ${styles.head}`}>
        <h2 className={text.heading}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
