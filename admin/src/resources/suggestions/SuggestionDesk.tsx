import { suggestionKindNames } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { Desk } from '../../desk/Desk';
import type { DecisionDetails, DeskKind, Verdict } from '../../desk/desk-kind';
import { choiceFilter, openFilter, searchFilter } from '../../lists/filters';
import { quietApi } from '../../providers/api';
import type { RecordOf } from '../../providers/resource-table';
import { ListingInputs } from './ListingInputs';
import { type File, SuggestionFile, SuggestionWarnings, translationsOf } from './SuggestionFile';

const decline: Verdict = {
  shortcut: 'r',
  label: 'suggestion.decline',
  doneText: 'status.declined',
  presets: 'suggestion',
  give: (item, { reason }) => quietApi.decideSuggestion({ ...item, approved: false, reason }),
};

/** The form starts from what was suggested: the new link, or hiding an app that is discontinued. */
function proposalOf({ kind, app, title, link, voices }: File): DecisionDetails {
  if (!app) return { title: title ?? '', link: link ?? '', isActive: true };
  return {
    title: app.title,
    link: voices.find((voice) => voice.link)?.link ?? app.link,
    categoryId: app.categoryId,
    summary: app.summary,
    ...translationsOf(app),
    imageUrl: app.imageUrl,
    isActive: app.isActive && kind !== 'discontinued',
  };
}

const accept = (file: File): Verdict => ({
  shortcut: 'a',
  label: 'suggestion.accept',
  doneText: 'status.accepted',
  ...(file.title !== null && {
    extraInputs: <ListingInputs isTranslated={Object.values(translationsOf(file.app)).some(Boolean)} />,
    initial: proposalOf(file),
  }),
  give: (item, listing) =>
    quietApi.decideSuggestion({ ...listing, ...item, approved: true, appVersion: file.app?.version }),
});

const suggestions: DeskKind<RecordOf<'suggestions'>, File> = {
  resource: 'suggestions',
  queue: 'suggestion',
  filters: [searchFilter(), choiceFilter('kind', suggestionKindNames), openFilter],
  orders: [
    { label: 'desk.oldest', field: 'id', order: 'ASC' },
    { label: 'desk.newest', field: 'id', order: 'DESC' },
    { label: 'suggestion.mostAsked', field: 'voiceCount', order: 'DESC' },
  ],
  load: (id) => quietApi.getSuggestion({ id }),
  summarize: ({ title, kind, voiceCount: count, createdAt }, t) => ({
    title: title ?? t('suggestion.appGone'),
    tag: [t(`suggestionKind.${kind}`), count > 1 && t('suggestion.people', { count })]
      .filter(Boolean)
      .join(' · '),
    since: createdAt,
  }),
  verdictsOn: (file) => (file.state === 'pending' ? [accept(file), decline] : []),
  takeBackCall: 'takeBackSuggestion',
  bulkVerdicts: [decline],
  // Accepting one changes the app, or makes a duplicate, for the next.
  areRelated: () => true,
  renderWarnings: (file) => <SuggestionWarnings file={file} />,
  renderFile: (file, notes) => <SuggestionFile file={file} notes={notes} />,
};

export const SuggestionDesk = (): ReactElement => <Desk kind={suggestions} />;
