import { appFields } from '../../catalogue/apps/fields';
import type { AppFields } from '../../platform/database/tables';

/** A sheet names an app's category and publisher, where the app holds their ids. */
const byName = { categoryId: 'category', publisherId: 'publisher' } as const;

/** An app's latest release, by the name of each field's column. */
export const releaseColumns = {
  version: 'version',
  releasedAt: 'releasedAt',
  releaseNotes: 'notes',
  releaseNotesZh: 'notesZh',
  releaseNotesEn: 'notesEn',
} as const;

export type Column =
  | 'id'
  | 'subcategory'
  | keyof typeof releaseColumns
  | Exclude<keyof AppFields, keyof typeof byName>
  | (typeof byName)[keyof typeof byName];

/** The columns that an export writes and an import reads. */
export const sheetColumns: { column: Column; headings: readonly string[]; blank?: unknown }[] = [
  { column: 'id', headings: ['applicationId', 'appId', '应用ID'], blank: 0 },
  ...Object.entries(appFields).map(([name, field]) => ({
    ...field,
    column: byName[name as keyof typeof byName] ?? name,
  })),
  { column: 'subcategory', headings: ['子分类', '二级分类'] },
  { column: 'version', headings: ['版本', '版本号'] },
  { column: 'releasedAt', headings: ['released', 'releaseDate', '发布日期'] },
  { column: 'releaseNotes', headings: ['changelog', '更新说明'] },
  { column: 'releaseNotesZh', headings: ['中文更新说明'] },
  { column: 'releaseNotesEn', headings: ['英文更新说明'] },
];
