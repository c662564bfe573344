import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommonWords } from '../i18n/common';
import styles from './Stars.module.css';

const ONE_TO_FIVE = [1, 2, 3, 4, 5];

export function Stars({ value }: { value: number }): ReactElement {
  return (
    <span className={styles.stars} role="img" aria-label={useCommonWords().stars(value)}>
      {ONE_TO_FIVE.map((star) => (
        <Star key={star} size={14} className={star <= Math.round(value) ? styles.lit : undefined} />
      ))}
    </span>
  );
}

export function StarInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange(value: number): void;
}): ReactElement {
  const t = useCommonWords();
  return (
    <fieldset className={styles.input} aria-label={label}>
      {ONE_TO_FIVE.map((star) => (
        <button
          key={star}
          type="button"
          aria-label={t.stars(star)}
          aria-pressed={star === value}
          onClick={() => onChange(star)}
        >
          <Star size={30} strokeWidth={1.5} className={star <= value ? styles.lit : undefined} />
        </button>
      ))}
    </fieldset>
  );
}
