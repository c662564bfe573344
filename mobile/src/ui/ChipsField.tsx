import type { ReactElement } from 'react';
import type { Binding } from '../lib/use-form';
import { Chip, Chips } from './Chip';
import styles from './Field.module.css';
import text from './text.module.css';

interface ChipsFieldProps<Value> extends Binding<Value[]> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
}

/** Any of a few. The value keeps the options' order, whichever was tapped first. */
export function ChipsField<Value extends string>({
  label,
  options,
  value,
  onChange,
  error,
}: ChipsFieldProps<Value>): ReactElement {
  const flip = (tapped: Value): void =>
    onChange(
      options.map(([option]) => option).filter((option) => value.includes(option) !== (option === tapped)),
    );
  return (
    <fieldset>
      <legend className={styles.label}>{label}</legend>
      <Chips>
        {options.map(([option, words]) => (
          <Chip key={option} aria-pressed={value.includes(option)} onClick={() => flip(option)}>
            {words}
          </Chip>
        ))}
      </Chips>
      {error && (
        <p className={text.error} role="alert">
          {error}
        </p>
      )}
    </fieldset>
  );
}
