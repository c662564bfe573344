import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { both } from '../in-both-languages';
import { unguard } from './cells';
import type { Text } from './encoding';
import { type Sheet, SheetFault, type SheetRow } from './sheet';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROW_CHARACTERS = 1_000_000;

const unclosedQuote = (row: number): SheetFault =>
  new SheetFault(
    both(
      '从这一行开始的引号没有闭合，或这一行过长。',
      'A quote that opens in this row is never closed, or the row is far too long.',
    ),
    row,
  );

/**
 * A quote that is never closed runs on to the next one, such as an inch mark, and the parser then hands
 * the cell over with its quotes. A cell that really starts with a quote has it doubled in the file.
 */
const swallowsRows = (cell: string, raw: string): boolean =>
  cell.startsWith('"') &&
  /[\r\n]/.test(cell) &&
  !raw.includes(`"${cell.split(/[\r\n]/, 1)[0]?.replaceAll('"', '""')}`);

async function* readRows(file: Text, delimiter: string): AsyncGenerator<SheetRow> {
  let progress = 0;
  function* texts(): Generator<string> {
    for (const chunk of file.chunks()) {
      // Excel reads a first line of `sep=;` as an instruction, and shows no row for it.
      yield progress === 0 ? chunk.text.replace(/^\uFEFF*("?sep=."?\r?\n)?/, '') : chunk.text;
      progress = chunk.progress;
    }
  }

  const parser = parse({
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    raw: true,
    max_record_size: MAX_ROW_CHARACTERS,
  });
  let number = 0;
  try {
    const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(
      Readable.from(texts()),
      parser,
      () => {},
    );
    for await (const { record: cells, raw } of records) {
      number++;
      if (cells.some((cell) => swallowsRows(cell, raw))) throw unclosedQuote(number);
      yield { number, cells: cells.map(unguard), progress };
    }
  } catch (error) {
    throw error instanceof CsvError ? unclosedQuote(parser.info.records + 1) : error;
  }
}

/** The text under each delimiter that people use. The caller picks the one that has its header. */
export const readTextSheets = (file: Text): Sheet[] =>
  DELIMITERS.map((delimiter) => ({ delimiter, rows: () => readRows(file, delimiter) }));
