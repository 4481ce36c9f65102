import type { JSX } from 'preact';
import { Icon } from '../kit/icon.tsx';
import './forms.css';

interface FilterBoxProps {
  label: string;
  text: string;
  onInput(text: string): unknown;
  onEnter?(): unknown;
}

export function FilterBox({ label, text, onInput, onEnter }: FilterBoxProps): JSX.Element {
  function press(event: KeyboardEvent): void {
    // The first Escape empties the box, and must not close the panel too.
    if (event.key === 'Escape' && text) event.stopPropagation();
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    onEnter?.();
  }
  return (
    <div class="forms-filter">
      <Icon name="lens" />
      <input
        class="input"
        type="search"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={press}
      />
    </div>
  );
}
