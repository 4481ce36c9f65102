import { centreX, centreY, hexAt, lengthOf, type Point } from '../../hex/grid.ts';
import { hashToShare } from '../../random/hash.ts';
import { DAYS_PER_YEAR } from '../../world/calendar.ts';
import type { Place, PlaceKind, WorldMap } from '../../world/map.ts';
import type { Era } from '../../world/scenario.ts';
import type { Annals, Penance, Scar, Wizard } from '../../world/state.ts';
import { TERRAINS, type Terrain, terrainNow } from '../../world/terrain.ts';
import type { ChronicleEvent, EventKind } from '../../world/view.ts';
import type { Path } from '../../world/wizard.ts';
import type { ScarField } from '../scars/scar-field.ts';
import { thinChronicle } from './thinning.ts';
import { placeName, roughLength, whereabouts } from './whereabouts.ts';

const MOST_PATH_CHANGES = 24;
/** A scar has swallowed a place once it reaches this far past its centre, or half a hex if that is less. */
const PLACE_RADIUS_FT = 1000;
const SWALLOWED_WEIGHTS: Partial<Record<PlaceKind, number>> = { city: 90, village: 72, oasis: 70, grove: 72, fort: 66 };
const PLACE_NOUNS: Partial<Record<PlaceKind, string>> = { grove: "druids' grove" };

const SETTINGS: Partial<Record<Terrain, string>> = {
  forest: 'in the forest',
  'verdant-belt': 'among the fields',
  oasis: 'among the palms',
  mudflats: 'on the mudflats',
  'scrub-plains': 'in the scrub',
  'stony-barrens': 'in the barrens',
  'rocky-badlands': 'in the badlands',
  mountains: 'in the mountains',
  'sandy-wastes': 'in the sands',
  'boulder-fields': 'among the boulders',
  'salt-flats': 'on the salt',
};

const TENTHS = [
  'A tenth',
  'A fifth',
  'Three tenths',
  'Two fifths',
  'Half',
  'Three fifths',
  'Seven tenths',
  'Four fifths',
  'Nine tenths',
];

function spanOf(days: number): string {
  if (days < 2 * DAYS_PER_YEAR) return days === 1 ? 'a day' : `${days} days`;
  return `${Math.round(days / DAYS_PER_YEAR)} years`;
}

/** Tells what happens, in sentences that can be pasted into a gazetteer. */
export class Chronicler {
  events: ChronicleEvent[];
  toldTenths: number;
  readonly swallowedPlaceIds: Set<number>;
  private readonly field: ScarField;
  /** For each growing scar, the radius at which it next swallows a place on that map. */
  private readonly nextPlace = new WeakMap<Scar, { map: WorldMap; radiusFt: number }>();

  constructor(field: ScarField, annals: Annals) {
    this.field = field;
    this.events = [...annals.chronicle];
    this.toldTenths = annals.toldTenths;
    this.swallowedPlaceIds = new Set(annals.swallowedPlaceIds);
  }

  eraBegan({ name, note }: Era, plantLife: number): void {
    const opening = name ? `${name} began.` : 'A new era began.';
    const parts = Math.round(100 * plantLife);
    const land = parts < 100 ? `Of the land's first green, ${parts} parts in a hundred were left.` : '';
    const text = [opening, note, land].filter(Boolean).join(' ');
    this.add({ kind: 'era', text, at: null, wizardId: null, placeIds: [], weight: 100 });
  }

  lairFounded(wizard: Wizard): void {
    if (wizard.path !== 'defiler') return;
    const hex = hexAt(this.field.map.grid, wizard.x, wizard.y);
    const { terrain, fertility } = this.field.map;
    const setting = SETTINGS[TERRAINS[terrainNow(terrain[hex], fertility[hex], this.field.fertilityOf(hex))]];
    const verb = this.oneOf(wizard.id, ['made a lair', 'settled', 'raised a tower', 'went to ground']);
    this.tell('lair-founded', wizard, wizard.id, 10 + wizard.level, (where) =>
      [wizard.name, verb, setting, `${where}.`].filter(Boolean).join(' '),
    );
  }

  lairLeft(wizard: Wizard, scar: Scar): void {
    const across = roughLength(2 * scar.radiusFt);
    const span = spanOf(this.field.day - scar.openedDay);
    this.tell('lair-left', wizard, wizard.id, 20 + this.sizeWeight(scar.radiusFt), (where) =>
      this.oneOf(wizard.id, [
        `${wizard.name} left the lair ${where}. In ${span} its scar had grown ${across} across.`,
        `After ${span} nothing lived for ${roughLength(scar.radiusFt)} around the lair ${where}, and ${wizard.name} moved on.`,
        `${wizard.name} abandoned a waste ${across} across, ${where}, the work of ${span}.`,
      ]),
    );
  }

  /** Also marks the wizard's own record. `deed` follows their name: "defiled in an hour of need". */
  pathChanged(wizard: Wizard, deed: string): void {
    this.notePath(wizard, deed);
    const fate = { preserver: 'was a preserver again', tainted: 'was tainted', defiler: 'became a defiler' }[
      wizard.path
    ];
    const kind = wizard.path === 'preserver' ? 'return' : 'fall';
    const weight = (wizard.path === 'tainted' ? 8 : 22) + wizard.level + (wizard.byHand ? 50 : 0);
    this.tell(kind, wizard, wizard.id, weight, (where) => `${wizard.name} ${deed} ${where}, and ${fate}.`);
  }

  penanceEnded(wizard: Wizard, before: Path, { ordeal }: Penance): void {
    const returned = wizard.path !== before;
    if (returned) this.notePath(wizard, `came through ${ordeal}`);
    const who = before === 'defiler' ? `The defiler ${wizard.name}` : wizard.name;
    const weight = returned ? (before === 'defiler' ? 24 : 10) + wizard.level : 5;
    this.tell('return', wizard, wizard.id, weight, (where) =>
      returned
        ? this.oneOf(wizard.id, [
            `${who} came back to the preservers' path ${where}, after ${ordeal}.`,
            `${who} renounced defiling, and was a preserver again after ${ordeal} ${where}.`,
            `Remorse brought ${wizard.name} back to preserving, through ${ordeal} ${where}.`,
          ])
        : `${who} sought the way back ${where}, by ${ordeal}, and failed.`,
    );
  }

  /** Only the great and the ruinous are remembered. */
  died(wizard: Wizard, apprentice: Wizard): void {
    const ruinous = wizard.widestScarFt > this.field.map.grid.hexFt;
    if (!ruinous && wizard.level < 18) return;
    const legacy = ruinous
      ? ` The widest scar that ${wizard.name} left was ${roughLength(2 * wizard.widestScarFt)} across.`
      : '';
    const who = `The ${wizard.path === 'tainted' ? 'tainted wizard' : wizard.path} ${wizard.name}`;
    const span = spanOf(this.field.day - wizard.startedDay);
    const weight = ruinous ? 16 + this.sizeWeight(wizard.widestScarFt) : wizard.level;
    this.tell('death', wizard, wizard.id, weight, (where) => {
      const death = this.oneOf(wizard.id, [
        `${who} died ${where} after ${span} of magic, and was followed by ${apprentice.name}.`,
        `${who} was buried ${where}. The spellbooks of ${span} passed to an apprentice, ${apprentice.name}.`,
      ]);
      return death + legacy;
    });
  }

  scarGrew(scar: Scar, fromFt: number): void {
    const { map } = this.field;
    const next = this.nextPlace.get(scar);
    if (next?.map === map && scar.radiusFt < next.radiusFt) return;
    let radiusFt = Infinity;
    for (const place of map.places) {
      const awayFt = lengthOf(centreX(map.grid, place.hex) - scar.x, centreY(map.grid, place.hex) - scar.y);
      const swallowFt = awayFt + Math.min(PLACE_RADIUS_FT, map.grid.hexFt / 2);
      if (swallowFt > scar.radiusFt) radiusFt = Math.min(radiusFt, swallowFt);
      else if (swallowFt > fromFt) this.swallowed(place, scar);
    }
    this.nextPlace.set(scar, { map, radiusFt });
  }

  healed(scar: Scar): void {
    const days = this.field.day - scar.lastCastDay;
    const whose = scar.wizardName ? `the scar of ${scar.wizardName}` : 'an old scar';
    const poorer = this.field.rules.withered((scar.greenDay ?? 0) - scar.openedDay) > 0.25;
    this.tell('healed', scar, scar.wizardId || null, 12 + this.sizeWeight(scar.radiusFt), (where) => {
      return `After ${spanOf(days)}, green had closed over ${whose} ${where}${poorer ? ', though thinly at its heart' : ''}.`;
    });
  }

  /** Tells of each tenth of plant life lost, and of a recovery once it is well past the last mark. */
  plantLifeIs(plantLife: number): void {
    const lostTenths = Math.min(TENTHS.length, Math.floor(10 * (1 - plantLife) + 1e-9));
    const fell = lostTenths > this.toldTenths;
    if (!fell && 10 * (1 - plantLife) > this.toldTenths - 0.3) return;
    const text = fell
      ? `${TENTHS[lostTenths - 1]} of the land's plant life was gone.`
      : `The land had regained some of its green: ${Math.round(100 * plantLife)} parts in a hundred lived.`;
    this.toldTenths = lostTenths;
    this.add({ kind: 'plant-life', text, at: null, wizardId: null, placeIds: [], weight: fell ? 95 : 85 });
  }

  castByHand(wizard: Wizard, radiusFt: number): void {
    this.tell('by-hand', wizard, wizard.id, 75, (where) => {
      return `${wizard.name} defiled ${where}, leaving a scar ${roughLength(2 * radiusFt)} across.`;
    });
  }

  private swallowed(place: Place, scar: Scar): void {
    const firstWeight = SWALLOWED_WEIGHTS[place.kind];
    if (firstWeight === undefined) return;
    const again = this.swallowedPlaceIds.has(place.id);
    this.swallowedPlaceIds.add(place.id);
    const whose = scar.wizardName ? `The scar of ${scar.wizardName}` : 'A scar';
    const named = place.name.toLowerCase().includes(place.kind);
    const what = named ? placeName(place) : `the ${PLACE_NOUNS[place.kind] ?? place.kind} of ${place.name}`;
    const text = again ? `${whose} lay over ${what}, dead once more.` : `${whose} swallowed ${what}.`;
    const at = { x: centreX(this.field.map.grid, place.hex), y: centreY(this.field.map.grid, place.hex) };
    const weight = again ? firstWeight - 50 : firstWeight;
    this.add({ kind: 'swallowed', text, at, wizardId: scar.wizardId || null, placeIds: [place.id], weight });
  }

  private notePath(wizard: Wizard, cause: string): void {
    const [first, ...later] = wizard.pathHistory;
    wizard.pathHistory = [first, ...later.slice(-MOST_PATH_CHANGES), { day: this.field.day, path: wizard.path, cause }];
  }

  /** Up to 30, by a scar's size against the hexes. */
  private sizeWeight(radiusFt: number): number {
    return Math.round((30 * radiusFt) / (radiusFt + 4 * this.field.map.grid.hexFt));
  }

  private oneOf(salt: number, phrases: readonly string[]): string {
    return phrases[Math.floor(hashToShare(salt, this.field.day) * phrases.length)];
  }

  private tell(
    kind: EventKind,
    at: Point,
    wizardId: number | null,
    weight: number,
    write: (where: string) => string,
  ): void {
    const { phrase, placeIds } = whereabouts(this.field.map, at);
    this.add({ kind, text: write(phrase), at: { x: at.x, y: at.y }, wizardId, placeIds, weight });
  }

  private add(event: Omit<ChronicleEvent, 'day'>): void {
    this.events.push({ day: this.field.day, ...event });
    this.events = thinChronicle(this.events);
  }
}
