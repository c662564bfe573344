import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ComponentProps, type ReactElement, useEffect, useRef, useState } from 'react';
import { useCommonWords } from '../i18n/common';
import { useIsWide } from '../lib/browser';
import { IconButton } from './Button';
import { classes } from './classes';
import styles from './Rail.module.css';

/** Large things in a line that scrolls sideways. A mouse gets an arrow at each end that has more. */
export function Rail({ className, ...rest }: ComponentProps<'section'>): ReactElement {
  const t = useCommonWords();
  const isWide = useIsWide();
  const rail = useRef<HTMLElement>(null);
  const [more, setMore] = useState({ before: false, after: false });
  useEffect(() => {
    const element = rail.current;
    if (!element || !isWide) return undefined;
    const measure = (): void =>
      setMore({
        before: element.scrollLeft > 1,
        after: element.scrollLeft + element.clientWidth < element.scrollWidth - 1,
      });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [isWide]);
  const move = (direction: number): void =>
    rail.current?.scrollBy(direction * rail.current.clientWidth * 0.8, 0);
  return (
    <div className={styles.frame}>
      <section ref={rail} className={classes(styles.rail, className)} {...rest} />
      {isWide && (
        <div className={styles.arrows}>
          <IconButton
            icon={ChevronLeft}
            label={t.previous}
            disabled={!more.before}
            onClick={() => move(-1)}
          />
          <IconButton icon={ChevronRight} label={t.next} disabled={!more.after} onClick={() => move(1)} />
        </div>
      )}
    </div>
  );
}
