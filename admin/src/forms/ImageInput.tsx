import AddIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Box, FormHelperText, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useInput, useTranslate, ValidationError } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useNotice, useText } from '../i18n/use-text';
import { api } from '../providers/api';
import { IconAction } from '../ui/IconAction';
import { Picture } from '../ui/Picture';
import { Muted } from '../ui/text';
import { FileButton } from './FileButton';
import { type InputProps, inputProps } from './input-props';
import { useSubmitHold } from './submit-hold';

const HEIGHT = 88;

const toList = (value: string | string[] | null | undefined): string[] => (value ? [value].flat() : []);

/** Holds one upload's address or, with `max` above 1, a list of them. */
export function ImageInput({
  max = 1,
  ratio = 1,
  isWhole = max > 1,
  ...props
}: InputProps & { max?: number; ratio?: number; isWhole?: boolean }): ReactElement {
  const t = useText();
  const notice = useNotice();
  const { label: labelKey, helperText, ...input } = inputProps(props);
  const label = useTranslate()(labelKey);
  const { field, fieldState } = useInput(input);
  const { getValues } = useFormContext();
  const error = fieldState.error?.message;
  const [progress, setProgress] = useState(0);
  const urls = toList(field.value);
  const keep = (kept: string[]): void => field.onChange(max === 1 ? (kept.at(-1) ?? null) : kept);

  const upload = useMutation({
    meta: useSubmitHold(),
    async mutationFn(files: File[]) {
      const room = Math.max(1, max - urls.length);
      if (files.length > room) notice('form.tooManyImages', { type: 'error', messageArgs: { max } });
      for (const file of files.slice(0, room)) {
        setProgress(0);
        const { url } = await api.uploadFile({ file }, { onProgress: setProgress });
        keep([...toList(getValues(input.source)), url]);
      }
    },
  });

  return (
    <Box component="fieldset" sx={{ border: 0, p: 0, m: 0, mb: 1.5, minWidth: 0 }}>
      <Box component="legend" sx={{ p: 0, mb: 0.75 }}>
        <Muted>{props.isRequired ? `${label} *` : label}</Muted>
      </Box>
      <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
        {urls.map((url) => (
          <Box key={url} sx={{ position: 'relative' }}>
            <Picture url={url} size={HEIGHT * ratio} ratio={ratio} isWhole={isWhole} />
            <Box
              sx={{
                position: 'absolute',
                top: 2,
                right: 2,
                bgcolor: 'background.paper',
                borderRadius: '50%',
              }}
            >
              <IconAction
                label="form.removeImage"
                icon={CloseIcon}
                onClick={() => keep(urls.filter((other) => other !== url))}
              />
            </Box>
          </Box>
        ))}
        {(max === 1 || urls.length < max) && (
          <FileButton
            accept="image/*,.ico"
            inputLabel={label}
            multiple={max > 1}
            onFiles={upload.mutate}
            disabled={upload.isPending}
            color={error ? 'error' : 'primary'}
            sx={{ width: HEIGHT, height: HEIGHT, flexDirection: 'column', borderStyle: 'dashed' }}
          >
            <AddIcon />
            {upload.isPending
              ? `${Math.round(progress * 100)}%`
              : t(max === 1 && urls.length > 0 ? 'form.replace' : 'form.upload')}
          </FileButton>
        )}
      </Stack>
      <FormHelperText error={fieldState.invalid}>
        {error ? <ValidationError error={error} /> : helperText}
      </FormHelperText>
    </Box>
  );
}
