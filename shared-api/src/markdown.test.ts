import { describe, expect, test } from 'vitest';
import { type MarkdownNode, parseMarkdown, plainText } from './markdown';

/** Elements as `tag(children)`, which no text in these tables could be mistaken for. */
function outline(nodes: MarkdownNode[]): string {
  return nodes
    .map((node) => {
      if (typeof node === 'string') return node;
      const detail = node.href ?? node.value;
      return `${node.tag}${detail === undefined ? '' : `=${detail}`}(${outline(node.children)})`;
    })
    .join('');
}

test.for<[string, string]>([
  ['', ''],
  ['**a** *b* _c_ ~~d~~ `e`', 'p(strong(a) em(b) em(c) s(d) code(e))'],
  ['**.NET** 8', 'p(strong(.NET) 8)'],
  ['***a***', 'p(em(strong(a)))'],
  ['**加粗：**文字', 'p(strong(加粗：)文字)'],
  ['这是**“重点”**内容，用App**很好**', 'p(这是strong(“重点”)内容，用Appstrong(很好))'],
  ['one\ntwo\r\n\r\nthree', 'p(onebr()two)p(three)'],
  ['# A\n###### B', 'h1(A)h6(B)'],
  ['New:\n- a\n  - b\n- c', 'p(New:)ul(li(aul(li(b)))li(c))'],
  ['- a\n\n- b', 'ul(li(p(a))li(p(b)))'],
  ['3. a\n3. b\n10. c', 'ol(li=3(a)li=3(b)li=10(c))'],
  ['- a\nThanks', 'ul(li(a))p(Thanks)'],
  ['> a\n> b\nc', 'blockquote(p(abr()b))p(c)'],
  ['```sh\n  **a** https://example.com\n```', 'pre(  **a** https://example.com)'],
  ['Title\n-----', 'p(Title)hr()'],
  ['    indented', 'p(indented)'],
])('formats %j', ([text, expected]) => {
  expect(outline(parseMarkdown(text))).toBe(expected);
});

test.for<[string, string]>([
  ['[a](https://example.com/a_(b))', 'a=https://example.com/a_(b)(a)'],
  ['[a](example.com)', 'a=https://example.com(a)'],
  ['[**a**](/Detail/App/1)', 'a=/Detail/App/1(strong(a))'],
  ['[a](mailto:me@example.com)', 'a=mailto:me@example.com(a)'],
  ['[www.example.org](https://example.com)', 'a=https://example.com(www.example.org)'],
  ['See www.example.de.', 'See a=https://www.example.de(www.example.de).'],
  ['(example.com/a)', '(a=https://example.com/a(example.com/a))'],
  ['访问https://example.com/a了解', '访问a=https://example.com/a(https://example.com/a)了解'],
  ['官网：www.example.cn，欢迎', '官网：a=https://www.example.cn(www.example.cn)，欢迎'],
  ['写信给me@example.com。', '写信给a=mailto:me@example.com(me@example.com)。'],
  ['http://example.com/_a_/~b', 'a=http://example.com/_a_/~b(http://example.com/_a_/~b)'],
  ['**https://example.com/**', 'strong(a=https://example.com/(https://example.com/))'],
  ['[1]: https://example.com', '[1]: a=https://example.com(https://example.com)'],
  ['<https://example.com>', '<a=https://example.com(https://example.com)>'],
  ['`example.com`', 'code(example.com)'],
])('links %j', ([text, expected]) => {
  expect(outline(parseMarkdown(text))).toBe(`p(${expected})`);
});

test.for([
  'README.md, setup.py, run.sh, Notes.app and ASP.NET',
  '[a](javascript:alert(1))',
  '[a](JaVaScRiPt&#58;alert(1))',
  '[a](data:text/html,x)',
  '[a](//host.example)',
  '[a](/\\host.example)',
  '[a](https://bank.example@other.example)',
  '[a](README.md) ftp://host.example',
  'handlers[0]() and [](/Home)',
  '![a *b*](https://example.com/a.png)',
  '<b>a</b> <script>alert(1)</script> <img src="https://example.com/a.png">',
  '&amp; &#35; &copy;',
  'C:\\Users\\_x\\*y* \\\\server\\_z_',
  '2*3*4, 2**3**4, (a+b)*(c+d)*e and 长*宽*高',
  '138****1234 or 139****5678',
  '*.jpg,*.png and src/**/a/**/b',
  'snake_case_name and __init__.py',
  '^_^ (*^_^*) -_- 好~~开心~~',
  'it`s what`s new',
  '#hashtag',
  '#',
  '-',
  '>_<',
  '>5 users',
  '+ added',
  '1) first',
  '007. Bond',
  '~~~ Welcome ~~~',
  '``` two words',
  '| a | b |\n|---|---|\n| 1 | 2 |',
  'Title\n=====',
  'ends with\\\nnext',
])('leaves %j as written', (text) => {
  expect(outline(parseMarkdown(text))).toBe(`p(${text.replaceAll('\n', 'br()')})`);
});

describe('at the limit of a legal page', () => {
  const fill = (unit: string): string => unit.repeat(50_000 / unit.length);
  const depthOf = (node: MarkdownNode): number =>
    typeof node === 'string'
      ? 0
      : node.children.reduce((most, child) => Math.max(most, depthOf(child)), 0) + 1;

  test.for<[string, string]>([
    ['[', ']'],
    ['[a](', ')'],
    ['![', '<a '],
    ['*', '*'],
    ['*a ', ' a*'],
    ['**a ', ' a**'],
    ['> ', '`'],
    ['- ', 'a.'],
    ['1. ', 'a@'],
    ['a.com ', '\n'],
  ])('%j and %j keep the text and stay shallow', ([opening, closing]) => {
    const text = `${fill(opening)}middle${fill(closing)}`;
    const words = plainText(text);

    expect(words).toContain('middle');
    expect(words.length).toBeGreaterThan(text.trim().length - 200);
    expect(Math.max(...parseMarkdown(text).map(depthOf))).toBeLessThan(30);
  });
});

test.for<[string, string]>([
  ['# Title\n\n**Bold**ly [go](/Home)\nnow', 'Title Boldly go now'],
  ['- a\n  - b\n\n2024. A year', 'a b 2024. A year'],
  ['```\na\n  b\n```', 'a b'],
])('the words of %j', ([text, words]) => {
  expect(plainText(text)).toBe(words);
});
