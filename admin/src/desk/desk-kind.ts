import type { Input, presetReasons, Row } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import type { TextKey } from '../i18n/dictionary';
import type { Translate } from '../i18n/use-text';
import type { SortOf } from '../providers/resource-table';
import type { desks } from '../providers/waiting';

export type DeskResource = (typeof desks)[number]['resource'];
export type Queue = Input<'claimDeskItem'>['queue'] | 'suggestion';

/** A decision names the version that it judged. */
export interface Versioned {
  id: number;
  version: number;
}

export type DeskFile = Versioned & { canTakeBack: boolean };
export type QueueRow = Versioned & Pick<Row<'listCases'>, 'claim'>;
export type DecisionDetails = Pick<Input<'decideCase'>, 'reason' | 'until' | 'hidesWords' | 'fields'> &
  Omit<Input<'decideSuggestion'>, 'id' | 'version' | 'approved'>;
export type TakeBackCall = 'takeBackReview' | 'takeBackCase' | 'takeBackClaim' | 'takeBackSuggestion';
export type Presets = keyof typeof presetReasons;

export interface Verdict {
  shortcut: 'a' | 'r' | 's';
  label: TextKey;
  doneText: TextKey;
  /** A verdict with preset reasons needs a reason. */
  presets?: Presets;
  /** Asked for beside the reason, or without one. A verdict that asks for nothing is given at once. */
  extraInputs?: ReactNode;
  initial?: DecisionDetails;
  /** Answers with the version that the decision gave the item. */
  give: (item: Versioned, details: DecisionDetails) => Promise<Versioned>;
}

export interface QueueOrder {
  label: TextKey;
  field: SortOf<DeskResource>;
  order: 'ASC' | 'DESC';
}

export interface Summary {
  title: string;
  tag: string;
  since: string;
}

/** What sets one desk apart from the others. `File` is everything that is needed to judge one item. */
export interface DeskKind<Item extends QueueRow, File extends DeskFile> {
  resource: DeskResource;
  queue: Queue;
  filters: ReactElement[];
  /** Stands in the page's heading. */
  settings?: ReactNode;
  /** The first is the default. */
  orders: QueueOrder[];
  load: (id: number) => Promise<File>;
  summarize: (item: Item | File, t: Translate) => Summary;
  /** None once the item is decided. */
  verdictsOn: (file: File) => Verdict[];
  takeBackCall: TakeBackCall;
  bulkVerdicts: Verdict[];
  /** True where the verdict would do more to this item than its label says. */
  needsOwnDecision?: (item: Item, verdict: Verdict) => boolean;
  /** True where deciding one item changes what there is to know about the other. */
  areRelated?: (one: File, other: File) => boolean;
  renderWarnings: (file: File) => ReactNode;
  renderFile: (file: File, notes: ReactNode) => ReactNode;
}
