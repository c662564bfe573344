import { type ReactElement, type ReactNode, useState } from 'react';
import { useDetailWords } from '../i18n/detail';
import { Button } from './Button';
import styles from './Clipped.module.css';

const NARROW_CHARACTERS_IN_LINE = 38;
/** Well above what the clip shows, so that opening it always brings more. */
const LONG_LINE_COUNT = 18;

/** An estimate, because measuring would come a frame late and move the page. */
const countLines = (written: string): number =>
  written
    .split(/\n+/)
    .map((line) => line.replace(/\]\(\S+\)/g, '').replace(/\p{Script=Han}/gu, '..'))
    .reduce((sum, { length }) => sum + Math.ceil(length / NARROW_CHARACTERS_IN_LINE), 0);

/** Shows the start of a long text, so that what follows it stays within reach. */
export function Clipped({ written, children }: { written: string; children: ReactNode }): ReactElement {
  const t = useDetailWords();
  const [isOpen, setIsOpen] = useState(false);
  const isClipped = !isOpen && countLines(written) > LONG_LINE_COUNT;
  const open = (): void => setIsOpen(true);
  return (
    <div>
      {/* A link that takes the focus must not stay out of sight. */}
      <div className={isClipped ? styles.clipped : undefined} onFocusCapture={open}>
        {children}
      </div>
      {isClipped && (
        <div className={styles.more}>
          <Button look="plain" isWide onClick={open}>
            {t.readAll}
          </Button>
        </div>
      )}
    </div>
  );
}
