import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from '../kit/icon.tsx';

interface DrawerProps {
  title: string;
  /** What is inside, in a few words. */
  summary?: string;
  /** Says that something inside needs mending. */
  faulty?: boolean;
  open: boolean;
  onToggle(open: boolean): unknown;
  children: ComponentChildren;
}

/** Unlike a Fold, it draws nothing while shut: there are hundreds of controls, and every key draws them again. */
export function Drawer({ title, summary, faulty, open, onToggle, children }: DrawerProps): JSX.Element {
  const id = useId();
  return (
    <div class="forms-drawer">
      <h3>
        <button type="button" aria-expanded={open} aria-controls={id} onClick={() => onToggle(!open)}>
          <span class="forms-drawer-title">{title}</span>{' '}
          <span class={faulty ? 'problem' : 'help'}>{faulty ? 'Needs mending' : summary}</span>
          <Icon name="chevron" />
        </button>
      </h3>
      <div id={id} class="stack" hidden={!open}>
        {open && children}
      </div>
    </div>
  );
}
