import { computed, signal } from '@preact/signals';
import { playersView } from '../../world/players-view.ts';
import type { Frame } from '../engine/messages.ts';

/** Null until the first world has opened. Panels are shown only after that, and read `frame`. */
export const latestFrame = signal<Frame | null>(null);

export const frame = computed(() => {
  if (!latestFrame.value) throw new Error('No world is open yet.');
  return latestFrame.value;
});

/** Rises when another world is opened. The open panel starts afresh then, unless it asks to stay. */
export const worldCount = signal(0);
/** As in the list of worlds. */
export const worldName = signal('');

export const view = computed(() => frame.value.view);
export const map = computed(() => view.value.map);
export const scenario = computed(() => frame.value.scenario);
export const day = computed(() => view.value.day);
export const horizonDay = computed(() => frame.value.horizonDay);
export const playing = signal(false);

export const playersPreview = signal(false);
/** What the map draws: the GM's view, or the players'. */
export const shownView = computed(() => (playersPreview.value ? playersView(view.value) : view.value));

/** Changes whenever an answer from the worker may have. */
export const worldStamp = computed(() => `${worldCount.value} ${frame.value.revision} ${day.value}`);
