import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDetailWords } from '../i18n/detail';
import { ignoreFailure } from '../lib/api';
import { toastSuccess } from '../lib/toasts';
import { IconButton } from './Button';
import styles from './Copyable.module.css';
import layout from './layout.module.css';
import text from './text.module.css';

/** A value to paste somewhere else. A plain http address has no clipboard, so a tap also selects all of it. */
export function Copyable({ label, children: value }: { label: string; children: string }): ReactElement {
  const t = useDetailWords();
  const copy = (): void =>
    ignoreFailure(navigator.clipboard.writeText(value).then(() => toastSuccess(t.textCopied)));
  return (
    <fieldset className={styles.copyable} aria-label={label}>
      <div className={`${layout.tight} ${layout.grow}`}>
        <span className={text.small}>{label}</span>
        <code className={styles.value}>{value}</code>
      </div>
      {'clipboard' in navigator && <IconButton icon={Copy} label={t.copy(label)} onClick={copy} />}
    </fieldset>
  );
}
