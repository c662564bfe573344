import { pagePath, suggestionKindNames, textIn } from '@plaza/shared-api';
import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../../i18n/dictionary';
import { useLanguage } from '../../i18n/language';
import { useSuggestionWords } from '../../i18n/makers';
import { useReasonWords } from '../../i18n/reason';
import { toId, useParam } from '../../lib/navigation';
import { useCall, useList } from '../../lib/queries';
import { Tag } from '../../ui/Badges';
import { EndlessList } from '../../ui/EndlessList';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Loaded } from '../../ui/States';
import { AppRow } from '../apps/AppRow';
import { CorrectionForm, NewAppForm } from './SuggestionForms';

const tones = { pending: 'warning', accepted: 'accent', declined: 'neutral' } as const;

function MySuggestions(): ReactNode {
  const t = useWords(useReasonWords, useSuggestionWords);
  const language = useLanguage();
  const suggestions = useList('listMySuggestions', {});
  return (
    suggestions.rows.length > 0 && (
      <Section title={t.mySuggestions}>
        <EndlessList list={suggestions} empty={null}>
          {({ id, kind, state, title, applicationId, reason }) => (
            <Row
              key={id}
              to={applicationId && title ? pagePath('app', applicationId) : undefined}
              title={title ?? t.goneApp}
              detail={state === 'declined' && t.reason(reason)}
              note={textIn(language, suggestionKindNames[kind])}
              trail={<Tag tone={tones[state]}>{t[state]}</Tag>}
            />
          )}
        </EndlessList>
      </Section>
    )
  );
}

function Correction({ id }: { id: number }): ReactElement {
  return (
    <Loaded query={useCall('getApp', { id })}>
      {(app) => (
        <>
          <div className={layout.rows}>
            <AppRow app={app} />
          </div>
          <div className={layout.card}>
            <CorrectionForm app={app} />
          </div>
        </>
      )}
    </Loaded>
  );
}

/** With `?app=`, a correction to that app. Otherwise a new one. */
export function SuggestPage(): ReactElement {
  const t = useSuggestionWords();
  const appId = toId(useParam('app')[0]);
  return (
    <Page title={appId ? t.suggestCorrection : t.suggestApp} width="form">
      {appId ? (
        <Correction key={appId} id={appId} />
      ) : (
        <>
          <div className={layout.card}>
            <NewAppForm />
          </div>
          <MySuggestions />
        </>
      )}
    </Page>
  );
}
