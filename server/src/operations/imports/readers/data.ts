import { LineCounter, parseAllDocuments, visit } from 'yaml';
import { both } from '../../../platform/in-both-languages';
import { SheetFault } from '../../../platform/sheets/sheet';
import { tooDeep } from './nested';

/** The YAML parser takes about a second and 100 MB of memory for each megabyte. */
const MAX_YAML_MEGABYTES = 5;
/** Far past the nesting that is allowed, but short of what makes the parser slow. */
const RUNAWAY_NESTING = /(?:[[{]\s*){200}|(?:- ){200}/;
const MAX_ALIASES = 100_000;

const unreadable = (format: string, cause: string, line: number | null = null): SheetFault =>
  new SheetFault(both(`${format} 格式有误：${cause}`, `This is not valid ${format}: ${cause}`), line);

export function parseJson(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    throw unreadable('JSON', message, position ? text.slice(0, Number(position)).split('\n').length : null);
  }
}

export function parseYaml(text: string): unknown[] {
  if (text.length > MAX_YAML_MEGABYTES * 1024 * 1024)
    throw new SheetFault(
      both(
        `YAML 文件不能超过 ${MAX_YAML_MEGABYTES} MB，请拆分或改用 JSON。`,
        `A YAML file may have up to ${MAX_YAML_MEGABYTES} MB. Split it, or use JSON.`,
      ),
    );
  if (RUNAWAY_NESTING.test(text)) throw tooDeep();
  // Old line ends, and the spaces that copying from a web page leaves.
  const tidy = text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const lineCounter = new LineCounter();
  return parseAllDocuments(tidy, { merge: true, lineCounter, prettyErrors: false, logLevel: 'silent' }).map(
    (document) => {
      const [error] = document.errors;
      if (error) throw unreadable('YAML', error.message, lineCounter.linePos(error.pos[0]).line);
      // Version 1.10 is not 1.1.
      visit(document, {
        Scalar(_, scalar) {
          if (typeof scalar.value === 'number') scalar.value = scalar.source;
        },
      });
      try {
        return document.toJS({ maxAliasCount: MAX_ALIASES });
      } catch (thrown) {
        throw unreadable('YAML', (thrown as Error).message);
      }
    },
  );
}
