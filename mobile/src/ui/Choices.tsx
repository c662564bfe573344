import { type ReactElement, useEffect, useRef } from 'react';
import styles from './Choices.module.css';

interface ChoicesProps<Value extends string> {
  look: 'tabs' | 'segments' | 'chips' | 'links';
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few. */
export function Choices<Value extends string>({
  look,
  label,
  options,
  value,
  onChange,
}: ChoicesProps<Value>): ReactElement {
  const group = useRef<HTMLFieldSetElement>(null);
  // A chip that was chosen before a reload, or before going back, may be out of sight.
  useEffect(() => {
    const rail = group.current;
    const chosen = rail?.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
    if (rail && chosen && chosen.right > rail.getBoundingClientRect().right)
      rail.scrollLeft = chosen.left - rail.getBoundingClientRect().left - rail.clientWidth / 3;
  }, []);
  return (
    <fieldset ref={group} className={styles[look]} aria-label={label}>
      {options.map(([option, words]) => (
        <button
          key={option}
          type="button"
          className={styles.choice}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          <span>{words}</span>
        </button>
      ))}
    </fieldset>
  );
}
