import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { ailments } from '@plaza/shared-api';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useLanguage, useText } from '../../i18n/use-text';
import { api } from '../../providers/api';
import { Figure } from '../../ui/Figure';
import { filteredList, NOTHING } from '../../ui/text';
import { HEALTH_KEY } from './queries';

/** How many apps each health filter finds. Each card opens its list. */
export function HealthCards(): ReactElement {
  const t = useText();
  const language = useLanguage();
  const { data: counts } = useQuery({ queryKey: HEALTH_KEY, queryFn: () => api.getHealthCounts() });
  return (
    <Box
      component="section"
      sx={{ display: 'grid', gridTemplateColumns: 'repeat(5, minmax(0, 1fr))', gap: 2 }}
    >
      <Typography variant="h2" sx={{ gridColumn: '1 / -1', mt: 0.5 }}>
        {t('upkeep.title')}
      </Typography>
      {ailments.map((health) => (
        <Card key={health}>
          <CardActionArea
            component={Link}
            to={filteredList('applications', { health })}
            sx={{ p: 2, height: 1 }}
          >
            <Figure
              label={t(`ailment.${health}`)}
              value={counts?.[health].toLocaleString(language) ?? NOTHING}
            />
          </CardActionArea>
        </Card>
      ))}
    </Box>
  );
}
