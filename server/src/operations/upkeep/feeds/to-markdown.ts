import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { resolveAddress } from '../outside-text';

type HtmlNode = ReturnType<typeof parseDocument>['children'][number];

/** Several times what release notes may hold. It also bounds the parser's work. */
const MAX_HTML = 50_000;
const MAX_DEPTH = 30;
const BLOCKS = /^(p|div|ul|ol|blockquote|table|details|summary|section|hr)$/;

const escapeMarkdown = (text: string): string => text.replace(/[\\`*[\]]/g, '\\$&');

function convert(node: HtmlNode, base: string, depth: number): string {
  if (node.type === ElementType.Text) return escapeMarkdown(node.data.replace(/\s+/g, ' '));
  // Scripts and styles are types of their own, and so are left out.
  if (node.type !== ElementType.Tag || depth > MAX_DEPTH) return '';
  const { name, children, attribs } = node;
  if (name === 'br') return '\n';
  if (name === 'pre') return `\n\n~~~~\n${DomUtils.textContent(node).trim()}\n~~~~\n\n`;
  if (name === 'code') return `\`${DomUtils.textContent(node).replace(/[`\s]+/g, ' ')}\``;

  const inner = convertAll(children, base, depth + 1);
  const text = inner.trim();
  if (!text) return inner;
  if (/^h[1-6]$/.test(name)) return `\n\n### ${text}\n\n`;
  if (name === 'li') return `\n- ${text.replace(/\n+/g, '\n  ')}`;
  if (name === 'tr') return `\n${text}`;
  if (name === 'td' || name === 'th') return `${text} `;
  if (name === 'strong' || name === 'b') return inner.replace(text, () => `**${text}**`);
  const address = name === 'a' && resolveAddress(attribs.href, base);
  if (address) return `[${text}](<${address}>)`;
  return BLOCKS.test(name) ? `\n\n${text}\n\n` : inner;
}

/** The space between two blocks is not text. */
const convertAll = (nodes: HtmlNode[], base: string, depth: number): string =>
  nodes
    .map((node) => convert(node, base, depth))
    .reduce((text, part) => {
      if (part.startsWith('\n')) return text.replace(/ $/, '') + part;
      return text + (text.endsWith('\n') ? part.trimStart() : part);
    }, '');

/** Keeps headings, lists, links, bold text and code. Everything else becomes its text. */
export function toMarkdown(html: string, base: string): string {
  const document = parseDocument(html.slice(0, MAX_HTML));
  // Many feeds put plain text where HTML may go, and its line breaks mean something.
  if (document.children.every(({ type }) => type === ElementType.Text)) return DomUtils.textContent(document);
  return convertAll(document.children, base, 0)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
