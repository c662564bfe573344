import type { Localized } from '@plaza/shared-api';

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** As they are shown. */
  cells: string[];
  /** What a workbook's cell holds behind that: a link's target, a plain number, or a day as `2030-01-31`. */
  behind?: (string | undefined)[];
  /** The places of formulas that were saved without their value. */
  unsaved?: number[];
  /** How much of the sheet has been read, from 0 to 1. */
  progress: number;
}

/** One way to read a file: a worksheet, or a text under one delimiter. */
export interface Sheet {
  /** Set for a worksheet. */
  name?: string;
  /** Set for a text. */
  delimiter?: string;
  /** Starts from the top at each call. */
  rows(): AsyncIterable<SheetRow>;
}

/** Something wrong with a file as a whole. */
export class SheetFault extends Error {
  constructor(
    readonly text: Localized,
    readonly row: number | null = null,
    /** Its path, inside a folder or zip. */
    readonly file: string | null = null,
  ) {
    super(text.en);
  }
}
