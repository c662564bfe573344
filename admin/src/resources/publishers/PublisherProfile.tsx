import { Box, Stack, Typography } from '@mui/material';
import type { Output } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useText } from '../../i18n/use-text';
import { Formatted } from '../../ui/Formatted';
import { Picture } from '../../ui/Picture';
import { Tag } from '../../ui/Tag';
import { Facts, Muted, OuterLink, Prose } from '../../ui/text';

export type PublisherDetails = NonNullable<Output<'getApplicationDossier'>['published']>;

/** A publisher as its public page shows it, but with each link's whole address. */
export function PublisherProfile({ publisher }: { publisher: PublisherDetails }): ReactElement {
  const t = useText();
  const { name, avatarUrl, type, summary, description, website, appLink } = publisher;
  return (
    <Stack sx={{ gap: 1.5 }}>
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
        <Picture url={avatarUrl} size={64} isRound />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h3" component="p" sx={{ overflowWrap: 'anywhere' }}>
            {name}
          </Typography>
          <Tag>{t(`publisherType.${type}`)}</Tag>
        </Box>
      </Stack>
      {summary && <Prose>{summary}</Prose>}
      {description && (
        <Muted>
          <Formatted text={description} showsTargets />
        </Muted>
      )}
      {(website || appLink) && (
        <Facts
          facts={{
            website: website && <OuterLink href={website} />,
            appLink: appLink && <OuterLink href={appLink} />,
          }}
        />
      )}
    </Stack>
  );
}
