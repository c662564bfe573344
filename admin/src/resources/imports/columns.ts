import { type ImportColumn, linkKindNames, linkKinds, textIn } from '@plaza/shared-api';
import type { FieldName } from '../../i18n/dictionary';
import { useLanguage, useText } from '../../i18n/use-text';

/** The columns that go by another name in forms. */
const fieldNames = {
  category: 'categoryId',
  publisher: 'publisherId',
  imageUrl: 'icon',
  releaseNotes: 'notes',
  releaseNotesZh: 'notesZh',
  releaseNotesEn: 'notesEn',
} as const satisfies Partial<Record<ImportColumn, FieldName>>;

export function useColumnLabel(): (column: string) => string {
  const t = useText();
  const language = useLanguage();
  return (column) => {
    const kind = linkKinds.find((each) => each === column);
    if (kind) return textIn(language, linkKindNames[kind]);
    return t(`field.${fieldNames[column as keyof typeof fieldNames] ?? column}`);
  };
}
