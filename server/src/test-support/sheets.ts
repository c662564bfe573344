import { importApps } from '../operations/imports/import-apps';
import { times } from './site';
import { zipOf } from './zip';

export async function importInto({ site }, file, options = {}) {
  const { report, isAccepted } = await importApps(site, file.folder ? file : Buffer.from(file), {
    actor: null,
    language: 'en',
    isDryRun: false,
    skipInvalid: false,
    ...options,
  });
  return { ...report, isAccepted };
}

export const csvOfApps = (count) =>
  `title,link,category,publisher\n${times(count, (n) => `App ${n},example.com/${n},Tools,House ${n % 7}\n`).join('')}`;

/** Every app, oldest first, with its category and the one above it as `place`. */
export async function listed(plaza) {
  const admin = await plaza.admin();
  const categories = (await admin.adminListCategories({ pageSize: 100 })).data;
  return (await admin.adminListApps({ order: 'asc' })).data.map((app) => {
    const parent = categories.find(({ categoryId }) => categoryId === app.category.parentId);
    return { ...app, place: [parent?.name, app.category.name].filter(Boolean).join(' > ') };
  });
}

/** A workbook around hand-written XML, for what no spreadsheet library would write. */
export function workbookOf(rows, sharedStrings = '') {
  return zipOf({
    'xl/workbook.xml': '<workbook><sheets><sheet name="Apps" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="sheet.xml"/><Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/></Relationships>',
    'xl/strings.xml': `<sst>${sharedStrings}</sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}
