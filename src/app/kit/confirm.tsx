import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './controls.tsx';
import { Dialog } from './layout.tsx';

interface Query {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  yes: string;
}

const asking = signal<(Query & { answer(yes: boolean): void }) | null>(null);

export function confirmed(query: Query): Promise<boolean> {
  asking.peek()?.answer(false);
  return new Promise((resolve) => {
    function answer(yes: boolean): void {
      asking.value = null;
      resolve(yes);
    }
    asking.value = { ...query, answer };
  });
}

export function Confirmation(): JSX.Element | null {
  if (!asking.value) return null;
  const { title, text, yes, answer } = asking.value;
  const actions = (
    <>
      <Button onClick={() => answer(false)}>Cancel</Button>
      <Button kind="primary" onClick={() => answer(true)}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => answer(false)} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
