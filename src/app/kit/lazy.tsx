import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';

export type Lazy<Props> = FunctionComponent<Props> & { isLoading(): boolean };

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): Lazy<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | null>(null);
  function Loader(props: Props): JSX.Element | null {
    useEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          loaded.value = 'failed';
        },
      );
    }, []);
    const Component = loaded.value;
    if (Component === 'failed')
      return <p class="problem">This part of Ashmap could not be fetched. Reload the page to try again.</p>;
    return Component && <Component {...props} />;
  }
  return Object.assign(Loader, { isLoading: (): boolean => loaded.value === null });
}
