import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Fields, type Json, SOURCE_MEANINGS, type Source } from '../../world/fields.ts';
import { SCENARIO_FIELD } from '../../world/scenario.ts';
import { SETTING_SECTIONS } from '../../world/settings/settings.ts';
import { into } from '../edit/pickers.tsx';
import { Button } from '../kit/controls.tsx';
import { changeDraft, draft } from './draft.ts';
import { Drawer } from './drawer.tsx';
import { FieldList, SourceMark } from './field-control.tsx';
import { labelOfWord, matchesFilter, problemWith } from './field-text.ts';
import { FilterBox } from './filter-box.tsx';
import { isInUse } from './group-overrides.tsx';
import { holdFocus } from './hold-focus.ts';

/** The top-level values that are the user's to choose: not the file's markers, nor the parts with forms of their own. */
const GENERAL: Fields = Object.fromEntries(
  Object.entries(SCENARIO_FIELD.fields).filter(
    ([key, field]) => !key.startsWith('$') && field.default !== undefined && !field.fields && !field.member,
  ),
);

const filter = signal('');
const opened = signal<readonly string[]>(['Scenario']);

interface Part {
  title: string;
  fields: Fields;
  /** The keys that lead to these in the scenario. */
  under: readonly string[];
  isUnused: boolean;
}

const matching = ({ title, fields }: Part): [string, Fields[string]][] =>
  Object.entries(fields).filter(([key, field]) => matchesFilter(filter.value, key, field, title));

function PartDrawer({ part }: { part: Part }): JSX.Element {
  const { title, fields, under, isUnused } = part;
  const values = ((under.length > 0 ? draft.value.settings : draft.value) ?? {}) as Record<string, Json>;
  const written = Object.keys(fields).filter((key) => values[key] !== undefined);
  const canReset = under.length > 0 && written.length > 0;
  const isFiltered = filter.value.trim() !== '';
  function toggle(open: boolean): void {
    opened.value = [...opened.peek().filter((other) => other !== title), ...(open ? [title] : [])];
    if (isFiltered) filter.value = '';
  }
  return (
    <Drawer
      title={labelOfWord(title)}
      summary={[canReset && `${written.length} set`, isUnused && 'not in use'].filter(Boolean).join(', ')}
      faulty={written.some((key) => problemWith(fields[key], values[key]) !== null)}
      open={isFiltered || opened.value.includes(title)}
      onToggle={toggle}
    >
      <FieldList
        fields={matching(part)}
        values={values}
        onChange={(key, value) => changeDraft([...under, key], value)}
      />
      {under.length > 0 && !isFiltered && (
        <Button
          icon="reset"
          disabled={!canReset}
          onClick={() => {
            holdFocus();
            for (const key of written) changeDraft([...under, key], undefined);
          }}
        >
          Reset all of these
        </Button>
      )}
    </Drawer>
  );
}

export function SettingsForm(): JSX.Element {
  const parts: Part[] = [
    { title: 'Scenario', fields: GENERAL, under: [], isUnused: false },
    ...SETTING_SECTIONS.map((section) => ({
      ...section,
      under: ['settings'],
      isUnused: !isInUse(section, draft.value),
    })),
  ].filter((part) => matching(part).length > 0);
  return (
    <>
      <FilterBox label="Filter the settings" text={filter.value} onInput={into(filter)} />
      {parts.length === 0 && (
        <p class="help" role="status">
          No setting matches.
        </p>
      )}
      <div>
        {parts.map((part) => (
          <PartDrawer key={part.title} part={part} />
        ))}
      </div>
      <dl class="forms-key" aria-label="Source marks">
        {Object.entries(SOURCE_MEANINGS).map(([source, meaning]) => (
          <div key={source}>
            <dt>
              <SourceMark source={source as Source} />
            </dt>
            <dd class="help">{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
