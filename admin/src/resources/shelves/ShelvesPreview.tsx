import { Stack, Typography } from '@mui/material';
import { type Language, translated } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { BilingualPhoneFrame } from '../../ui/PhoneFrame';
import { Picture } from '../../ui/Picture';
import { Muted, Prose } from '../../ui/text';
import { type Shelf, shelfTitle } from './shelves';

/** As many as a phone shows before one scrolls. */
const APPS_IN_VIEW = 3;

const tileStyle = {
  flex: 'none',
  width: 144,
  p: 1.5,
  gap: 0.25,
  borderRadius: 1.5,
  bgcolor: 'background.paper',
  typography: 'body2',
};

function ShelfPreview({ shelf, language }: { shelf: Shelf; language: Language }): ReactElement {
  return (
    <Stack sx={{ gap: 0.75 }} lang={language}>
      <Typography variant="h2" component="h3" noWrap>
        {shelfTitle(shelf, language)}
      </Typography>
      <Stack direction="row" sx={{ gap: 1, mr: -2, overflow: 'hidden' }}>
        {shelf.apps.slice(0, APPS_IN_VIEW).map((app) => (
          <Stack key={app.applicationId} sx={tileStyle}>
            <Picture url={app.imageUrl} size={44} />
            <Prose lines={1}>
              <strong>{translated(app, 'title', language)}</strong>
            </Prose>
            <Muted>
              <Prose lines={1}>{translated(app, 'summary', language)}</Prose>
            </Muted>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}

export function ShelvesPreview({ shelves }: { shelves: Shelf[] }): ReactElement {
  const t = useText();
  const shown = shelves.filter(({ isOnHome, apps }) => isOnHome && apps.length > 0);
  return (
    <BilingualPhoneFrame>
      {(language) =>
        shown.length === 0 ? (
          <Muted>{t('shelf.noneShown')}</Muted>
        ) : (
          shown.map((shelf) => <ShelfPreview key={shelf.id} shelf={shelf} language={language} />)
        )
      }
    </BilingualPhoneFrame>
  );
}
