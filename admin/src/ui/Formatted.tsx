import { Box, Link } from '@mui/material';
import { type MarkdownNode, parseMarkdown } from '@plaza/shared-api/markdown';
import { createElement, type ReactElement, type ReactNode, useMemo } from 'react';

const style = {
  overflowWrap: 'anywhere',
  whiteSpace: 'normal',
  '& :is(p, ul, ol, pre, blockquote, hr)': { my: 1, mx: 0 },
  '& :is(h3, h4, h5, h6)': { mt: 1.5, mb: 0.5, fontSize: '1em', fontWeight: 650 },
  '& :is(h3, h4)': { fontSize: '1.1em' },
  '& :is(ul, ol)': { pl: 3 },
  '& li > :is(ul, ol)': { my: 0 },
  '& :is(code, pre)': { px: 0.5, borderRadius: 0.5, bgcolor: 'action.hover', fontSize: '0.92em' },
  '& pre': { p: 1, whiteSpace: 'pre-wrap' },
  '& blockquote': { pl: 1.5, borderLeft: 3, borderColor: 'divider', color: 'text.secondary' },
  '& hr': { border: 0, borderTop: 1, borderColor: 'divider' },
  '&& > :not(* + *)': { mt: 0 },
  '&& > :last-child': { mb: 0 },
};

/** The page and its sections hold the first two levels. */
const lowered: Record<string, string> = { h1: 'h3', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' };

function render(nodes: MarkdownNode[], showsTargets: boolean): ReactNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    const { tag, href, value } = node;
    const children = render(node.children, showsTargets);
    if (!href) return createElement(lowered[tag] ?? tag, { value }, ...children);
    const target = showsTargets && node.children.join() !== href && ` (${href})`;
    return createElement(
      Link,
      { href, target: '_blank', rel: 'noreferrer', underline: 'always' },
      ...children,
      target,
    );
  });
}

interface FormattedProps {
  text: string;
  /** For someone who judges the text: a link's words can hide where it leads. */
  showsTargets?: boolean;
}

/** Markdown, as users see it. */
export function Formatted({ text, showsTargets = false }: FormattedProps): ReactElement {
  const content = useMemo(() => render(parseMarkdown(text), showsTargets), [text, showsTargets]);
  return createElement(Box, { sx: style }, ...content);
}

/** Nothing for no text, so that `Facts` leaves it out. */
export const forJudging = (text: string | null): ReactNode => text && <Formatted text={text} showsTargets />;
