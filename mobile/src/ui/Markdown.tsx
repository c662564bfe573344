import { isInAppPath } from '@plaza/shared-api';
import { type MarkdownNode, parseMarkdown, plainText } from '@plaza/shared-api/markdown';
import { createElement, type ReactElement, type ReactNode, use, useMemo } from 'react';
import { Link } from './Link';
import styles from './Markdown.module.css';
import { Marking } from './marking';
import { OUTSIDE_LINK } from './outside-link';

const LOWEST_RANK = 6;
const isHeading = (tag: string): boolean => /^h\d$/.test(tag);

const headingsIn = (nodes: readonly MarkdownNode[]): string[] =>
  nodes.flatMap((node) =>
    typeof node === 'string' ? [] : isHeading(node.tag) ? [node.tag] : headingsIn(node.children),
  );

function toElements(written: string, under: number): ReactNode[] {
  const nodes = parseMarkdown(written);
  const headings = [...new Set(headingsIn(nodes))].sort();
  function toElement(node: MarkdownNode): ReactNode {
    if (typeof node === 'string') return node;
    const { tag, href, value } = node;
    const children = node.children.map(toElement);
    if (href)
      return isInAppPath(href)
        ? createElement(Link, { to: href }, ...children)
        : createElement('a', { href, ...OUTSIDE_LINK }, ...children);
    const ranked = isHeading(tag) ? `h${Math.min(under + 1 + headings.indexOf(tag), LOWEST_RANK)}` : tag;
    return createElement(ranked, { value }, ...children);
  }
  return nodes.map(toElement);
}

interface MarkdownProps {
  /** The rank of the page's heading above it. Its own headings rank below that, with no gap. */
  under?: number;
  children: string;
}

export function Markdown({ under = 2, children }: MarkdownProps): ReactElement {
  const elements = useMemo(() => toElements(children, under), [children, under]);
  return createElement('div', { className: styles.markdown }, ...elements);
}

/** Its words without their marks, for a line or two in a list. */
export function Excerpt({ children }: { children: string }): ReactNode {
  return use(Marking)(useMemo(() => plainText(children), [children]));
}
