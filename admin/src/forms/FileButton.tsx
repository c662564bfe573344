import { Button, type ButtonProps } from '@mui/material';
import { type ReactElement, useRef } from 'react';

interface FileButtonProps extends ButtonProps {
  accept: string;
  /** Names the hidden file input. */
  inputLabel: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Opens the file picker, and takes files that are dropped on it. */
export function FileButton({
  accept,
  inputLabel,
  multiple,
  onFiles,
  ...button
}: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const take = (files: FileList | null): void => {
    if (files?.length) onFiles([...files].slice(0, multiple ? undefined : 1));
  };
  return (
    <>
      <Button
        variant="outlined"
        {...button}
        onClick={() => input.current?.click()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer.files);
        }}
      />
      <input
        ref={input}
        type="file"
        hidden
        aria-label={inputLabel}
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          take(target.files);
          // Otherwise choosing the same file again, once mended, would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
