import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { useCommonWords } from '../i18n/common';
import { IconButton } from './Button';
import { classes } from './classes';
import layout from './layout.module.css';
import styles from './Sheet.module.css';
import text from './text.module.css';

interface SheetProps {
  title: string;
  onClose(): void;
  /** For rows that run to the edges. */
  isMenu?: boolean;
  /** Takes most of a wide screen. */
  isLarge?: boolean;
  children: ReactNode;
}

/** A stray tap on the backdrop must not throw away what was typed. */
function holdsText(sheet: HTMLElement): boolean {
  const fields = sheet.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>(
    'textarea, input:not([type=radio], [type=checkbox])',
  );
  return [...fields].some(({ value }) => value !== '');
}

/** iOS has `<dialog>` from 15.4. */
const hasDialog = (): boolean => 'HTMLDialogElement' in window;

async function show(dialog: HTMLDialogElement): Promise<void> {
  if (!hasDialog()) (await import('dialog-polyfill')).default.registerDialog(dialog);
  if (dialog.isConnected && !dialog.open) dialog.showModal();
}

/** A modal sheet, which is a dialog on a wide screen, open for as long as it is rendered. */
export function Sheet({ title, onClose, isMenu, isLarge, children }: SheetProps): ReactElement {
  const t = useCommonWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    if (dialog.current) void show(dialog.current);
    return () => opener?.focus({ preventScroll: true });
  }, []);
  const sheet = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      className={classes(styles.sheet, isLarge && styles.large)}
      aria-label={title}
      onClose={onClose}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && !holdsText(currentTarget) && onClose()
      }
    >
      <div className={styles.content}>
        <div className={classes(layout.spread, styles.head)}>
          <h2 className={text.heading}>{title}</h2>
          <IconButton icon={X} label={t.close} onClick={onClose} />
        </div>
        {isMenu ? <div className={styles.menu}>{children}</div> : children}
      </div>
    </dialog>
  );
  // Only a real dialog rises out of its ancestors' layers.
  return hasDialog() ? sheet : createPortal(sheet, document.body);
}
