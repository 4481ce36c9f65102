import { signal } from '@preact/signals';

export type Selection =
  { readonly kind: 'hex'; readonly hex: number } | { readonly kind: 'scar' | 'wizard'; readonly id: number };

export type PanelId =
  'worlds' | 'layers' | 'facts' | 'chronicle' | 'edit' | 'players' | 'cast' | 'settings' | 'lab' | 'import' | 'export';

export const openPanel = signal<PanelId | null>(null);
export const selection = signal<Selection | null>(null);
/** The id of the wizard whom the camera keeps in the middle. */
export const followedWizard = signal<number | null>(null);
/** A dropped or opened file that is neither a save nor a scenario. The Import panel takes it and sets this to null. */
export const fileToImport = signal<File | null>(null);

export function inspect(selected: Selection): void {
  selection.value = selected;
  openPanel.value = 'facts';
}
