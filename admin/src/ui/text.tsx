import OpenIcon from '@mui/icons-material/OpenInNewOutlined';
import { Box, Link, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { FieldName } from '../i18n/dictionary';
import { formatDay, formatTime } from '../i18n/format';
import { useLanguage, useText } from '../i18n/use-text';
import type { ResourceName, SortOf } from '../providers/resource-table';

export const NOTHING = '—';

/** What somebody wrote, with its line breaks, and cut off after `lines` if given. */
export function Prose({ lines, children }: { lines?: number; children: ReactNode }): ReactElement {
  const clamp = {
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: lines,
    overflow: 'hidden',
  } as const;
  return (
    <Box sx={{ overflowWrap: 'anywhere', ...(lines ? clamp : { whiteSpace: 'pre-wrap' }) }}>{children}</Box>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactElement {
  // Colour alone does not set a link apart from this grey.
  const sx = { overflowWrap: 'anywhere', '& a': { textDecoration: 'underline' } };
  return (
    <Typography component="div" variant="body2" color="textSecondary" sx={sx}>
      {children}
    </Typography>
  );
}

export function Time({
  value,
  format = formatTime,
}: {
  value: string | null;
  format?: typeof formatTime;
}): ReactNode {
  const language = useLanguage();
  return value ? (
    <time dateTime={value} style={{ whiteSpace: 'nowrap' }}>
      {format(value, language)}
    </time>
  ) : (
    NOTHING
  );
}

export function Day({ value }: { value: string }): ReactElement {
  return <Time value={value} format={formatDay} />;
}

export function InnerLink({ to, children }: { to: string | undefined; children: ReactNode }): ReactNode {
  return to ? (
    <Link component={RouterLink} to={to}>
      {children}
    </Link>
  ) : (
    children
  );
}

export function OuterLink({
  href,
  children = href,
}: {
  href: string | null;
  children?: ReactNode;
}): ReactNode {
  if (!href) return null;
  return (
    <Link href={href} target="_blank" rel="noreferrer" sx={{ overflowWrap: 'anywhere' }}>
      {children}
      <OpenIcon sx={{ fontSize: '1em', ml: 0.5, verticalAlign: '-0.125em' }} />
    </Link>
  );
}

/** Even an empty filter replaces the one that the list remembers. */
export function filteredList<Name extends ResourceName>(
  resource: Name,
  filter: Record<string, unknown>,
  highestFirst?: SortOf<Name>,
): string {
  const sort = highestFirst && { sort: highestFirst, order: 'DESC' };
  return `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter), ...sort })}`;
}

/** Labelled values. Those that are absent are left out. */
export function Facts({ facts }: { facts: Partial<Record<FieldName, ReactNode>> }): ReactElement | null {
  const t = useText();
  const given = (Object.keys(facts) as FieldName[]).filter((name) => facts[name] || facts[name] === 0);
  if (given.length === 0) return null;
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'max-content minmax(0, 1fr)',
        gap: '8px 20px',
        m: 0,
        typography: 'body2',
      }}
    >
      {given.flatMap((name) => [
        <Box key={name} component="dt" sx={{ color: 'text.secondary' }}>
          {t(`field.${name}`)}
        </Box>,
        <Box key={`${name} value`} component="dd" sx={{ m: 0 }}>
          <Prose>{facts[name]}</Prose>
        </Box>,
      ])}
    </Box>
  );
}
