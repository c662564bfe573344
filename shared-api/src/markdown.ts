import type { Token } from 'markdown-it';
import { tokenize } from './markdown-dialect';
import { findAddresses } from './markdown-links';

const inlineTags = ['strong', 'em', 's', 'code', 'a'] as const;
const headingTags = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'] as const;
const blockTags = ['p', 'br', 'hr', 'pre', 'blockquote', 'ul', 'ol', 'li', ...headingTags] as const;
const tags = [...inlineTags, ...blockTags];

export interface MarkdownElement {
  tag: (typeof tags)[number];
  /** Of a link: http(s), mailto or an in-app path. */
  href?: string;
  /** Of an ordered list's item: its number as written. */
  value?: number;
  children: MarkdownNode[];
}

/** Clients render these as elements, so no text ever becomes HTML. */
export type MarkdownNode = string | MarkdownElement;

/** Emphasis nests without limit, and rendering it would overflow the stack. */
const deepestEmphasis = 24;

function leafOf({ type, content }: Token): MarkdownNode {
  if (type === 'softbreak' || type === 'hardbreak') return { tag: 'br', children: [] };
  if (type === 'hr') return { tag: 'hr', children: [] };
  if (type === 'code_inline') return { tag: 'code', children: [content] };
  if (type === 'fence') return { tag: 'pre', children: [content.replace(/\n$/, '')] };
  return content;
}

/** Null for a token that adds no element, such as the paragraph in a tight list's item. */
function elementOf(token: Token): MarkdownElement | null {
  const tag = tags.find((known) => known === token.tag);
  if (!tag || token.hidden) return null;
  if (tag === 'a') return { tag, href: String(token.attrGet('href')), children: [] };
  if (tag === 'li' && token.info) return { tag, value: Number(token.info), children: [] };
  return { tag, children: [] };
}

function withAddressesLinked(text: string): MarkdownNode[] {
  const nodes: MarkdownNode[] = [];
  let position = 0;
  for (const { start, end, href } of findAddresses(text)) {
    nodes.push(text.slice(position, start), { tag: 'a', href, children: [text.slice(start, end)] });
    position = end;
  }
  return [...nodes, text.slice(position)];
}

function append(siblings: MarkdownNode[], node: MarkdownNode): void {
  const last = siblings[siblings.length - 1];
  if (typeof node === 'string' && typeof last === 'string') siblings[siblings.length - 1] += node;
  else if (node !== '') siblings.push(node);
}

export function parseMarkdown(text: string): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const open: { children: MarkdownNode[]; closing: string }[] = [];
  let isInLink = false;

  for (const token of tokenize(text)) {
    const siblings = open[open.length - 1]?.children ?? root;
    if (token.tag === 'a') isInLink = token.nesting === 1;

    if (token.nesting === -1) {
      append(siblings, open.pop()?.closing ?? '');
    } else if (token.nesting === 1) {
      const isTooDeep = open.length >= deepestEmphasis && token.tag !== 'a';
      const element = isTooDeep ? null : elementOf(token);
      const closing = isTooDeep ? token.markup : '';
      append(siblings, element ?? closing);
      open.push({ children: element?.children ?? siblings, closing });
    } else if (token.type === 'text' && !isInLink) {
      for (const node of withAddressesLinked(token.content)) append(siblings, node);
    } else {
      append(siblings, leafOf(token));
    }
  }
  return root;
}

function wordsOf(node: MarkdownNode): string {
  if (typeof node === 'string') return node;
  const words = node.children.map(wordsOf).join('');
  if (inlineTags.some((tag) => tag === node.tag)) return words;
  return node.value === undefined ? ` ${words} ` : ` ${node.value}. ${words} `;
}

/** The words without their markup, on one line, for excerpts and page metadata. */
export function plainText(text: string): string {
  return parseMarkdown(text).map(wordsOf).join('').replace(/\s+/g, ' ').trim();
}

const EXCERPT_SOURCE = 2000;
const EXCERPT_LENGTH = 200;

/** A plain text on one line, short enough for a search result or a link's preview. */
export function shortened(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  return characters.length > EXCERPT_LENGTH
    ? `${characters.slice(0, EXCERPT_LENGTH - 1).join('')}…`
    : characters.join('');
}

/** The same for a formatted text. */
export const excerptOf = (written: string): string => shortened(plainText(written.slice(0, EXCERPT_SOURCE)));
