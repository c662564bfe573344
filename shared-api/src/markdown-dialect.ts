import MarkdownIt, { type StateBlock, type StateInline, type Token } from 'markdown-it';
import cjkFriendly from 'markdown-it-cjk-friendly';
import { linkTarget } from './markdown-links';

// Much of what people write was never meant as Markdown. So this is CommonMark less every rule that
// would swallow a character of plain text, and with the rest held to their unmistakable forms.

type BlockRule = (state: StateBlock, line: number, endLine: number, silent: boolean) => boolean;
type InlineRule = (state: StateInline, silent: boolean) => boolean;

/** How a line must start for each block. `+ added`, `>_<` and `~~~ Hello ~~~` are plain text. */
const blockOpenings: Record<string, RegExp> = {
  fence: /^`{3,} ?[\w+#-]*\s*$/,
  blockquote: /^>[ \t]+\S/,
  list: /^([-*]|[1-9]\d*\.)[ \t]+\S/,
  heading: /^#+[ \t]+[^\s#]/,
};

/** The library drops whatever lies deeper than 20 levels, so blocks stop opening before that. */
const deepestBlock = 12;

const imageOrHtmlTag = /!\[[^[\]\n]*\]\([^()\n]*\)|<\/?[a-z][a-z\d-]*(\s[^<>\n]*)?\/?>/iy;

/** The library exports no rule by name, but a parser with one rule switched on lists it. */
function onlyRule(name: string): InstanceType<typeof MarkdownIt> {
  return new MarkdownIt('zero').enable(name).disable(['paragraph', 'text']);
}

function blockOpeningWith(name: string, opening: RegExp): BlockRule {
  const rules = onlyRule(name).block.ruler.getRules('');
  return (state, line, endLine, silent) => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    return (
      state.level < deepestBlock &&
      opening.test(state.src.slice(start, state.eMarks[line])) &&
      rules.some((rule) => rule(state, line, endLine, silent))
    );
  };
}

function inlineWhen(name: string, applies: (state: StateInline) => boolean): InlineRule {
  const rules = onlyRule(name).inline.ruler.getRules('');
  return (state, silent) => applies(state) && rules.some((rule) => rule(state, silent));
}

/** CommonMark would pull an unmarked line into the list item or quotation above it. */
const unmarkedLineEndsBlock: BlockRule = (state, line, _endLine, silent) =>
  silent && (state.parentType === 'blockquote' || (state.sCount[line] ?? 0) < state.blkIndent);

const verbatim: InlineRule = (state, silent) => {
  imageOrHtmlTag.lastIndex = state.pos;
  const written = imageOrHtmlTag.exec(state.src)?.[0];
  if (!written || state.pos + written.length > state.posMax) return false;
  if (!silent) state.push('verbatim', '', 0).content = written;
  state.pos += written.length;
  return true;
};

/** `handlers[0]()` and `[](…)` would be links with nothing to open or nothing to show. */
function hasLabelAndTarget(state: StateInline): boolean {
  if (state.src[state.pos] !== '[') return false;
  const end = state.md.helpers.parseLinkLabel(state, state.pos, true);
  if (end < 0) return false;
  return /\S/.test(state.src.slice(state.pos + 1, end)) && !/^\(\s*\)/.test(state.src.slice(end + 1));
}

/** A backtick inside a word stands in for an apostrophe. */
function isOutsideWord(state: StateInline): boolean {
  return !/[a-z\d]/i.test(state.src[state.pos - 1] ?? '');
}

/** Tells emphasis from `2*3*4`, `*.txt`, `__init__`, `^_^` and `好~~`. */
function mayOpenEmphasis(marker: string, before: string, after: string): boolean {
  if (marker === '**' || marker === '***') {
    return after !== '/' && !(/[a-z\d)/\\]/i.test(before) && /[!-~]/.test(after));
  }
  const startsWord = /^$|[\s(["'*_~“‘（【「《，。：；！？、]/.test(before);
  const isWord = /[\p{L}\p{N}["`*_~“（【「《]/u.test(after);
  return ['*', '_', '~~'].includes(marker) && startsWord && isWord;
}

function createParser(): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt('zero').use(cjkFriendly);
  parser.enable(['hr', 'newline', 'backticks', 'emphasis', 'strikethrough', 'link']);
  parser.normalizeLink = (written) => linkTarget(written) ?? '';
  parser.validateLink = (href) => href !== '';

  for (const [name, opening] of Object.entries(blockOpenings)) {
    const alt = name === 'list' ? ['paragraph'] : ['paragraph', 'list'];
    parser.enable(name).block.ruler.at(name, blockOpeningWith(name, opening), { alt });
  }
  parser.block.ruler.before('paragraph', 'unmarked_line', unmarkedLineEndsBlock, {
    alt: ['paragraph', 'blockquote'],
  });

  parser.inline.ruler.before('link', 'verbatim', verbatim);
  parser.inline.ruler.at('link', inlineWhen('link', hasLabelAndTarget));
  parser.inline.ruler.at('backticks', inlineWhen('backticks', isOutsideWord));
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const run = super.scanDelims(start, canSplitWord);
      const end = start + run.length;
      const [before = '', after = ''] = [this.src[start - 1], this.src[end]];
      const mayOpen = mayOpenEmphasis(this.src.slice(start, end), before, after);
      return { ...run, can_open: run.can_open && mayOpen };
    }
  };
  return parser;
}

const parser = createParser();

/** The text as one flat run of opening, closing and leaf tokens. */
export function tokenize(text: string): Token[] {
  return parser.parse(text, {}).flatMap((token) => token.children ?? [token]);
}
