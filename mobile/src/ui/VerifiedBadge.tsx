import { appListPath } from '@plaza/shared-api';
import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHomeWords } from '../i18n/home';
import styles from './Badges.module.css';
import { Link } from './Link';

/** The domain is never cut short, and stays in ASCII, so that it cannot pass for another. */
export function VerifiedBadge({ domain }: { domain: string | null }): ReactNode {
  const t = useHomeWords();
  return (
    domain && (
      <Link to={appListPath({ verified: 'true' })} className={styles.verified}>
        <BadgeCheck size={18} className={styles.mark} />
        <span>
          <strong>{t.verified}</strong> · {domain}
        </span>
      </Link>
    )
  );
}
