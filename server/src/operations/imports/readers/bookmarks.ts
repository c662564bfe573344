import { Parser } from 'htmlparser2';
import type { Mapper } from '../mapping';
import type { Entry } from './entry';
import { MAX_NESTING, tooDeep } from './nested';

// The format that every browser exports: `<dl>` lists, each after the `<h3>` that names its folder.
// Its icons are left out, because they are 16 pixels wide.

interface Folder {
  name: string;
  /** A browser's own bar or "other" folder, which says nothing about what is in it. */
  isBuiltIn: boolean;
}

export function findBookmarks(html: string, mapper: Mapper): Omit<Entry, 'progress'>[] {
  const bookmarks: { fields: Record<string, string>; folders: Folder[] }[] = [];
  const path: Folder[] = [];
  let next: Folder = { name: '', isBuiltIn: true };
  let write: ((text: string) => void) | undefined;
  let last: Record<string, string> | undefined;

  const fill = <Key extends string>(target: Partial<Record<Key, string>>, key: Key): void => {
    write = (text) => {
      target[key] = (target[key] ?? '') + text;
    };
  };
  new Parser({
    onopentag(tag, attributes) {
      write = undefined;
      if (tag === 'h1' || tag === 'h3') {
        next = {
          name: '',
          isBuiltIn: tag === 'h1' || Object.keys(attributes).some((name) => name.endsWith('_folder')),
        };
        last = undefined;
        fill<'name'>(next, 'name');
      } else if (tag === 'dl') {
        if (path.push(next) > MAX_NESTING) throw tooDeep();
        next = { name: '', isBuiltIn: true };
      } else if (tag === 'a' && attributes.href !== undefined) {
        last = { title: '', link: attributes.href, ...(attributes.tags && { tags: attributes.tags }) };
        bookmarks.push({ fields: last, folders: [...path] });
        fill(last, 'title');
      } else if (tag === 'dd' && last) fill(last, 'summary');
    },
    ontext: (text) => write?.(text),
    onclosetag(tag) {
      write = undefined;
      if (tag === 'dl') path.pop();
    },
  }).end(html);

  return bookmarks.map(({ fields, folders }, index) => ({
    row: index + 1,
    names: Object.keys(fields),
    meanings: mapper.map(Object.keys(fields)),
    values: Object.values(fields).map((value) => value.replace(/\s+/g, ' ')),
    groups: folders.filter(({ isBuiltIn }) => !isBuiltIn).map(({ name }) => name.trim()),
    listName: folders.findLast(({ name }) => name.trim())?.name.trim(),
  }));
}
