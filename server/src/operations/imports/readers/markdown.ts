import MarkdownIt, { type Token } from 'markdown-it';
import { isKnownLicense } from '../../../catalogue/apps/licenses';
import { addressColumns } from '../columns';
import { keyOf, type Mapper } from '../mapping';
import { type Entry, isWebAddress } from './entry';

// An "awesome" list: headings, and under them items or table rows such as `[Name](address) - What it is.`

const parser = new MarkdownIt({ html: true, linkify: true });
// Every address must reach the plan, which notes those that it skips.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

/** Sections about the list itself. */
const ABOUT_THE_LIST =
  /^(contents|tableofcontents|toc|contributing|contributors?|licen[cs]e|sponsors?|footnotes|目录|贡献|许可证?|赞助)$/;
const SEPARATORS = /^[\s\-–—:：,，|·]+|[\s\-–—:：,，|·(（]+$/g;

type Piece = { text: string; href?: string; isCode?: boolean };

/** Leaves out images, and so badges. */
function piecesOf(inline: Token): Piece[] {
  const pieces: Piece[] = [];
  let link: Piece | undefined;
  for (const token of inline.children ?? []) {
    const text = token.type.endsWith('break') ? ' ' : token.content;
    if (token.type === 'link_open') {
      link = { text: '', href: String(token.attrGet('href') ?? '') };
      pieces.push(link);
    } else if (token.type === 'link_close') link = undefined;
    else if (token.type === 'image' || token.type === 'html_inline') continue;
    else if (link) link.text += text;
    else if (text) pieces.push({ text, isCode: token.type === 'code_inline' });
  }
  return pieces.filter(({ text, href }) => href === undefined || text.trim());
}

const tidy = (pieces: readonly Piece[]): string =>
  pieces
    .map(({ text }) => text)
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/[(（[][\s,，、/|]*[)）\]]/g, '')
    .replace(SEPARATORS, '');
const hasWords = ({ text }: Piece): boolean => /[\p{L}\p{N}]/u.test(text.replace(/:[a-z_]+:/g, ''));
/** Without a link back to the top, or emoji. */
const headingOf = (pieces: readonly Piece[]): string =>
  tidy(pieces.filter(({ href }, index) => index === 0 || !href?.startsWith('#')))
    .replace(/:[a-z_]+:|\p{Extended_Pictographic}|\uFE0F|\u200D/gu, '')
    .trim();

/** Undefined for a line of prose, or of a table of contents. */
function toFields(pieces: readonly Piece[], mapper: Mapper): Record<string, string | string[]> | undefined {
  const place = pieces.findIndex(({ href }) => href !== undefined);
  const link = pieces[place];
  if (!link?.href || link.href.startsWith('#')) return undefined;
  const lead = pieces.slice(0, place).filter(hasWords);
  // Either the link is the name, or a name and then its address.
  if (lead.length > 0 && !isWebAddress(link.text) && !/[|:：\-–—]\s*$/.test(pieces[place - 1]?.text ?? ''))
    return undefined;
  const [name = link, ...before] = lead;
  const [title = '', ...words] = tidy([name]).split(name === link ? /$^/ : / [-–—] |[:：] /);
  const fields: Record<string, string | string[]> = { title, link: link.href };

  const rest = pieces.slice(place + 1);
  const labels = rest
    .slice(rest.findLastIndex((piece) => !piece.isCode && hasWords(piece)) + 1)
    .filter(({ isCode }) => isCode);
  const moreLinks = rest.filter(
    ({ text, href }) =>
      isWebAddress(href) &&
      addressColumns.some((column) => column !== 'link' && column === mapper.meaningOf(text)?.column),
  );
  for (const { text, href = '' } of moreLinks) fields[text.trim()] = href;
  const summary = [
    ...words,
    tidy(before),
    tidy(
      rest.filter(
        (piece) =>
          !labels.includes(piece) && !moreLinks.includes(piece) && (!piece.isCode || hasWords(piece)),
      ),
    ),
  ];
  fields.summary = summary.filter(Boolean).join(' ');
  const names = labels.filter(hasWords).flatMap(({ text }) => text.split('/'));
  if (names.some(isKnownLicense)) fields.licenses = names.filter(isKnownLicense);
  if (!names.every(isKnownLicense)) fields.platforms = names.filter((label) => !isKnownLicense(label));
  return fields;
}

export function findListedLinks(markdown: string, mapper: Mapper): Omit<Entry, 'progress'>[] {
  const tokens = parser.parse(markdown, {});
  const hasOneTitle = tokens.filter(({ type, tag }) => type === 'heading_open' && tag === 'h1').length === 1;
  const entries: Omit<Entry, 'progress'>[] = [];
  /** Headings, and list items that only name the list inside them. */
  let above: { rank: number; name: string }[] = [];
  let listName: string | undefined;
  let cells: Piece[] = [];
  let line = 0;

  function add(pieces: readonly Piece[]): boolean {
    const fields = toFields(pieces, mapper);
    if (!fields || above.some(({ name }) => ABOUT_THE_LIST.test(keyOf(name)))) return fields !== undefined;
    const names = Object.keys(fields);
    const groups = above.map(({ name }) => name);
    entries.push({
      row: line + 1,
      names,
      meanings: mapper.map(names),
      values: Object.values(fields),
      groups,
      listName,
    });
    return true;
  }

  for (const [index, token] of tokens.entries()) {
    line = token.map?.[0] ?? line;
    if (token.type === 'tr_close') add(cells.splice(0));
    if (token.type !== 'inline') continue;
    const [opener, outer] = [tokens[index - 1], tokens[index - 2]];
    const pieces = piecesOf(token);
    const isItem = outer?.type === 'list_item_open';
    if (opener?.type === 'td_open') cells = [...cells, ...pieces, { text: ' | ' }];
    else if (opener?.type === 'heading_open' && opener.tag === 'h1' && hasOneTitle && entries.length === 0)
      listName = headingOf(pieces);
    else if (opener?.type === 'heading_open' || isItem) {
      const rank = isItem ? 10 + token.level : Number(opener?.tag.slice(1));
      above = above.filter((group) => group.rank < rank);
      if (!isItem || !add(pieces)) above.push({ rank, name: headingOf(pieces) });
    }
  }
  return entries;
}
