import type { ReactElement } from 'react';
import type { Binding } from '../lib/use-form';
import { FieldFrame, type FrameProps } from './Field';

interface SelectFieldProps<Value> extends FrameProps, Binding<Value> {
  options: readonly (readonly [value: Value, label: string])[];
}

export function SelectField<Value extends string | number>({
  options,
  value,
  onChange,
  ...frame
}: SelectFieldProps<Value>): ReactElement {
  return (
    <FieldFrame {...frame}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}
        >
          {options.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}
