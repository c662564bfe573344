import { countCharacters, fitsLength } from '@plaza/shared-api';
import { ArrowUp } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { useCommonWords } from '../i18n/common';
import { isPlainEnter } from '../lib/browser';
import type { Binding } from '../lib/use-form';
import styles from './Composer.module.css';
import text from './text.module.css';

interface ComposerProps extends Binding<string> {
  label: string;
  limit: number;
  isBusy?: boolean;
  onSend(): void;
  ref?: Ref<HTMLTextAreaElement>;
}

/** Enter sends, and Shift+Enter starts a new line. */
export function Composer({
  label,
  limit,
  value,
  onChange,
  error,
  isBusy,
  onSend,
  ref,
}: ComposerProps): ReactElement {
  const t = useCommonWords();
  const fault = fitsLength(value.trim(), limit) ? undefined : `${countCharacters(value.trim())} / ${limit}`;
  const canSend = value.trim() !== '' && !fault && !isBusy;
  return (
    <div>
      <div className={styles.composer}>
        <textarea
          ref={ref}
          className={styles.input}
          rows={1}
          enterKeyHint="send"
          aria-label={label}
          aria-invalid={Boolean(fault ?? error)}
          placeholder={label}
          value={value}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={(event) => {
            if (!isPlainEnter(event)) return;
            event.preventDefault();
            if (canSend) onSend();
          }}
        />
        {/* Keeping the focus in the text keeps the phone's keyboard up. */}
        <button
          type="button"
          className={styles.send}
          aria-label={t.send}
          disabled={!canSend}
          onMouseDown={(event) => event.preventDefault()}
          onClick={onSend}
        >
          <ArrowUp size={20} />
        </button>
      </div>
      {(fault ?? error) && <p className={text.error}>{fault ?? error}</p>}
    </div>
  );
}
