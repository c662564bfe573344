import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHomeWords } from '../i18n/home';
import styles from './Badges.module.css';

/** For the end of a row, where nobody's text can stand. */
export function VerifiedMark({ domain }: { domain: string | null }): ReactNode {
  const t = useHomeWords();
  return (
    domain && (
      <BadgeCheck size={20} className={styles.mark} role="img" aria-label={`${t.verified} · ${domain}`} />
    )
  );
}
