import AddIcon from '@mui/icons-material/AddOutlined';
import { Box, Button, Card, Stack, Switch } from '@mui/material';
import { translated } from '@plaza/shared-api';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage, useText } from '../../i18n/use-text';
import { SortableList } from '../../lists/SortableList';
import { type SavedOrder, useSavedOrder } from '../../lists/use-saved-order';
import { api } from '../../providers/api';
import { useAfterWrite, useRefreshAfterWrite } from '../../providers/use-after-write';
import { Columns, Page } from '../../ui/Page';
import { Loaded } from '../../ui/states';
import { Tag } from '../../ui/Tag';
import { InnerLink, Muted, Prose } from '../../ui/text';
import { ShelvesPreview } from './ShelvesPreview';
import { type Shelf, shelfTitle, shelvesQuery } from './shelves';

const order: SavedOrder<string> = {
  read: async () => (await api.adminListShelves()).map(({ id }) => id),
  write: api.reorderShelves,
};

function ShelfSwitch({ shelf }: { shelf: Shelf }): ReactElement {
  const t = useText();
  const name = shelfTitle(shelf, useLanguage());
  const afterWrite = useAfterWrite();
  const refresh = useRefreshAfterWrite();
  const { mutate } = useMutation({
    mutationFn: (isOnHome: boolean) => api.switchShelf({ id: shelf.id, isOnHome }),
    onSuccess: () => afterWrite('done.saved'),
    // Perhaps only the reply was lost.
    onError: () => refresh(),
  });
  return (
    <Switch
      checked={shelf.isOnHome}
      onChange={(_, isOnHome) => mutate(isOnHome)}
      slotProps={{ input: { role: 'switch', 'aria-label': t('shelf.switch', { name }) } }}
    />
  );
}

function ShelfSummary({ shelf }: { shelf: Shelf }): ReactElement {
  const t = useText();
  const language = useLanguage();
  const { collectionId, apps } = shelf;
  const titles = apps.map((app) => translated(app, 'title', language)).join(' · ');
  return (
    <>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center' }}>
        <Prose lines={1}>
          <strong>
            <InnerLink to={collectionId ? `/collections/${collectionId}` : undefined}>
              {shelfTitle(shelf, language)}
            </InnerLink>
          </strong>
        </Prose>
        <Tag>{t(collectionId ? 'auditTarget.collection' : 'shelf.automatic')}</Tag>
      </Stack>
      <Muted>{titles ? <Prose lines={1}>{titles}</Prose> : t('shelf.empty')}</Muted>
    </>
  );
}

function Shelves({ loaded }: { loaded: Shelf[] }): ReactElement {
  const language = useLanguage();
  const { rows: shelves, onMove } = useSavedOrder(loaded, order);
  const rows = shelves.map((shelf) => ({
    id: shelf.id,
    name: shelfTitle(shelf, language),
    content: <ShelfSummary shelf={shelf} />,
    action: <ShelfSwitch shelf={shelf} />,
  }));
  return (
    <Box sx={{ maxWidth: 1200 }}>
      <Columns aside={<ShelvesPreview shelves={shelves} />} asideWidth={410}>
        <Card sx={{ px: 1.5, py: 0.5 }}>
          <SortableList rows={rows} onMove={onMove} />
        </Card>
      </Columns>
    </Box>
  );
}

/** Orders and switches what Home shows above its list of apps. */
export function ShelvesPage(): ReactElement {
  const t = useText();
  const query = useQuery(shelvesQuery);
  const create = (
    <Button variant="contained" startIcon={<AddIcon />} component={Link} to="/collections/create">
      {t('collection.create')}
    </Button>
  );
  return (
    <Page title={t('screen.shelves')} subtitle={t('shelf.help')} actions={create}>
      <Loaded query={query}>{(loaded) => <Shelves loaded={loaded} />}</Loaded>
    </Page>
  );
}
