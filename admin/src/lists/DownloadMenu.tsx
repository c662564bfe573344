import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import { addressOf, type CallNameIn } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import type { TextKey } from '../i18n/dictionary';
import { useText } from '../i18n/use-text';
import { API_BASE } from '../providers/api';
import type { Fields } from '../providers/changed-fields';
import { useShownFilter } from './SearchedInstead';

interface DownloadMenuProps {
  label: TextKey;
  call: CallNameIn<'exports'> | 'getImportTemplate';
  query?: Fields;
}

/** The browser downloads the file by itself, so no size is too large for the page. */
export function DownloadMenu({ label, call, query }: DownloadMenuProps): ReactElement {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = (): void => setAnchor(null);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<DownloadIcon />}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t(label)}
      </Button>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={close}>
        {(['xlsx', 'csv'] as const).map((format) => (
          <MenuItem
            key={format}
            component="a"
            download
            href={addressOf(API_BASE, call, { ...query, format })}
            onClick={close}
          >
            {t(`list.${format}`)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

/** Every row that the surrounding list's filters match. */
export function ExportMenu({ call }: { call: CallNameIn<'exports'> }): ReactElement {
  return <DownloadMenu label="action.export" call={call} query={useShownFilter()} />;
}
