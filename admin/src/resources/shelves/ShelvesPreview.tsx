import { Box, Stack, Typography } from '@mui/material';
import { type Language, translated } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { BilingualPhoneFrame } from '../../ui/PhoneFrame';
import { Picture } from '../../ui/Picture';
import { Muted, Prose } from '../../ui/text';
import { type Shelf, shelfTitle } from './shelves';

/** As many as a phone shows before one scrolls. */
const APPS_IN_VIEW = 4;

function ShelfPreview({ shelf, language }: { shelf: Shelf; language: Language }): ReactElement {
  return (
    <Stack spacing={0.75} lang={language}>
      <Typography variant="h2" component="h3" noWrap>
        {shelfTitle(shelf, language)}
      </Typography>
      <Box sx={{ display: 'grid', gridTemplateColumns: `repeat(${APPS_IN_VIEW}, minmax(0, 1fr))`, gap: 1 }}>
        {shelf.apps.slice(0, APPS_IN_VIEW).map((app) => (
          <Stack
            key={app.applicationId}
            spacing={0.5}
            sx={{ alignItems: 'center', textAlign: 'center', typography: 'caption' }}
          >
            <Picture url={app.imageUrl} size={56} />
            <Prose lines={1}>{translated(app, 'title', language)}</Prose>
          </Stack>
        ))}
      </Box>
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
