import { limits } from '@plaza/shared-api';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useEditWords } from '../i18n/edit';
import type { Binding } from '../lib/use-form';
import { Button } from './Button';
import { Field } from './Field';
import layout from './layout.module.css';
import { Markdown } from './Markdown';
import styles from './Markdown.module.css';
import text from './text.module.css';

interface MarkdownFieldProps extends Binding<string> {
  label: string;
  rows?: number;
  hint?: string;
}

/** The preview opens beneath the text, so that it follows the typing and hides no error. */
export function MarkdownField({ rows = 5, ...field }: MarkdownFieldProps): ReactElement {
  const t = useEditWords();
  const [isPreviewing, setIsPreviewing] = useState(false);
  return (
    <div>
      <Field isOptional rows={rows} limit={limits.description} {...field} />
      <div className={layout.spread}>
        <p className={text.small}>{t.markdownHint}</p>
        <Button
          look="plain"
          icon={isPreviewing ? EyeOff : Eye}
          aria-label={t.previewOf(field.label)}
          aria-expanded={isPreviewing}
          onClick={() => setIsPreviewing(!isPreviewing)}
        >
          {t.preview}
        </Button>
      </div>
      {isPreviewing && (
        <section className={styles.preview} aria-label={t.previewOf(field.label)}>
          {field.value.trim() ? <Markdown>{field.value}</Markdown> : <p className={text.muted}>{t.empty}</p>}
        </section>
      )}
    </div>
  );
}
