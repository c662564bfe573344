import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { useStore } from '../lib/store';
import { toastStore } from '../lib/toasts';
import styles from './Toasts.module.css';

export function Toasts(): ReactElement {
  const toasts = useStore(toastStore);
  const layer = useRef<HTMLDivElement>(null);
  // Showing a popover again lifts it above any open sheet.
  useEffect(() => {
    layer.current?.togglePopover?.(false);
    if (toasts.length > 0) layer.current?.togglePopover?.(true);
  }, [toasts]);
  return (
    <div ref={layer} className={styles.toasts} popover="manual" aria-live="polite">
      {toasts.map(({ kind, message }) => (
        <p key={message} className={styles.toast} role={kind === 'error' ? 'alert' : undefined}>
          {kind === 'error' ? <CircleAlert size={18} /> : <CircleCheck size={18} />}
          {message}
        </p>
      ))}
    </div>
  );
}
