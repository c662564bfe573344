import type { ReactNode } from 'react';
import { useCommonWords } from '../i18n/common';
import { questionStore } from '../lib/confirm';
import { useStore } from '../lib/store';
import { Button } from './Button';
import layout from './layout.module.css';
import { Sheet } from './Sheet';
import text from './text.module.css';

/** Shows what `askFirst` asks. */
export function ConfirmSheet(): ReactNode {
  const t = useCommonWords();
  const question = useStore(questionStore);
  if (!question) return null;
  const close = (): void => questionStore.set(null);
  const goAhead = (): void => {
    close();
    question.onConfirm();
  };
  return (
    <Sheet title={question.title} onClose={close}>
      <p className={text.muted}>{question.detail ?? t.cannotUndo}</p>
      <div className={layout.line}>
        <Button look="neutral" isWide onClick={close}>
          {t.cancel}
        </Button>
        <Button look="danger" isWide onClick={goAhead}>
          {question.action}
        </Button>
      </div>
    </Sheet>
  );
}
