import AddIcon from '@mui/icons-material/AddOutlined';
import RemoveIcon from '@mui/icons-material/CloseOutlined';
import { Box, Button, FormHelperText, MenuItem, TextField } from '@mui/material';
import { limits, linkKindNames, normalizeLink, platformNames } from '@plaza/shared-api';
import type { ReactElement, ReactNode, Ref } from 'react';
import { useInput, ValidationError, type Validator } from 'react-admin';
import { FormSection } from '../../forms/FormSection';
import { useChoices } from '../../forms/inputs';
import { useText } from '../../i18n/use-text';
import { IconAction } from '../../ui/IconAction';
import type { MoreLink } from './AppFacts';

const isWrong = ({ url }: MoreLink): boolean => normalizeLink(url) === null;
const allAddresses: Validator = (links: MoreLink[] | null) =>
  links?.some(isWrong) ? 'app.wrongLink' : undefined;

const toOption = ({ id, name }: { id: string; name: string }): ReactNode => (
  <MenuItem key={id} value={id}>
    {name}
  </MenuItem>
);

interface LinkRowProps {
  link: MoreLink;
  number: number;
  isMarked: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onChange: (link: MoreLink) => void;
  onRemove: () => void;
}

function LinkRow({ link, number, isMarked, inputRef, onChange, onRemove }: LinkRowProps): ReactElement {
  const t = useText();
  const change = (name: keyof MoreLink, value?: string): void => onChange({ ...link, [name]: value });
  return (
    <Box
      role="group"
      aria-label={t('app.linkNumber', { number })}
      sx={{
        display: 'grid',
        gridTemplateColumns: '1fr 2fr 1fr auto',
        columnGap: 1,
        mb: 0.5,
        alignItems: 'center',
        '& > *': { minWidth: 0 },
      }}
    >
      <TextField
        select
        label={t('field.kind')}
        value={link.kind}
        onChange={({ target }) => change('kind', target.value)}
      >
        {useChoices(linkKindNames).map(toOption)}
      </TextField>
      <TextField
        label={t('field.url')}
        value={link.url}
        onChange={({ target }) => change('url', target.value)}
        error={isMarked}
        inputRef={inputRef}
        autoComplete="off"
        slotProps={{ htmlInput: { 'aria-describedby': isMarked ? 'links-error' : undefined } }}
      />
      <TextField
        select
        label={t('field.platform')}
        value={link.platform ?? ''}
        onChange={({ target }) => change('platform', target.value || undefined)}
      >
        {[{ id: '', name: t('list.any') }, ...useChoices(platformNames)].map(toOption)}
      </TextField>
      <IconAction label="action.remove" icon={RemoveIcon} onClick={onRemove} />
    </Box>
  );
}

/** One input for the whole list, because the server names only the list in an error. */
export function LinksInput(): ReactElement {
  const t = useText();
  const { field, fieldState } = useInput({ source: 'links', validate: allAddresses });
  const links: MoreLink[] = field.value || [];
  const error = fieldState.error?.message;
  const firstWrong = links.findIndex(isWrong);
  const add = (
    <Button
      startIcon={<AddIcon />}
      disabled={links.length >= limits.factCount}
      onClick={() => field.onChange([...links, { kind: 'download', url: '' }])}
      sx={{ flex: 'none' }}
    >
      {t('app.addLink')}
    </Button>
  );
  return (
    <FormSection title="field.links" help="app.linksHelp" action={add}>
      {links.map((link, index) => (
        <LinkRow
          key={index}
          link={link}
          number={index + 1}
          isMarked={Boolean(error) && (firstWrong < 0 || isWrong(link))}
          inputRef={index === Math.max(0, firstWrong) ? field.ref : undefined}
          onChange={(changed) => field.onChange(links.with(index, changed))}
          onRemove={() => field.onChange(links.toSpliced(index, 1))}
        />
      ))}
      {error && (
        <FormHelperText id="links-error" error>
          <ValidationError error={error} />
        </FormHelperText>
      )}
    </FormSection>
  );
}
