import { type Bounds, boundsOf, centreOf, type Point } from '../../hex/grid.ts';
import { PLACE_KINDS } from '../../world/map.ts';
import { type LabelRequest, placeLabels } from '../label-placer.ts';
import { LETTERING, linesOf, markedName } from '../lettering.ts';
import { placePx, wizardPx } from './features.ts';
import { isNear, onPage, type Sheet } from './sheet.ts';
import { drawText, shortened, type TextStyle, textWidth } from './text.ts';

const LONGEST_NAME = 60;
const THUMBNAIL_HEX_PX = 7;
/** The most of a thumbnail that the names of lesser places may cover. */
const THUMBNAIL_NAME_SHARE = 0.02;
/** In ems. */
const LINE_HEIGHT = 1.15;

interface Name extends LabelRequest {
  readonly lines: readonly string[];
  readonly style: TextStyle;
  /** A wizard's name moves from day to day. */
  readonly moves: boolean;
}

export type PlacedName = Name & { readonly box: Bounds };

function nameOf(sheet: Sheet, kind: keyof typeof LETTERING, words: string, position: Point, clearance: number): Name {
  const { capitals, sizePx, ...lettering } = LETTERING[kind];
  const style = { ...lettering, sizePx: sizePx * sheet.pen, halo: kind === 'region' ? 0.75 : 0.92 };
  const text = shortened(capitals ? words.toUpperCase() : words, LONGEST_NAME);
  const lines = kind === 'region' ? linesOf(text) : [text];
  const width = Math.max(...lines.map((line) => textWidth(line, style)));
  const height = lines.length * style.sizePx * LINE_HEIGHT;
  return { ...onPage(sheet, position), width, height, clearance, lines, style, moves: kind === 'wizard' };
}

/** A bare window is a tile or a screenful of a larger map. Names are placed on that, so that they match at the joins. */
function roomFor(sheet: Sheet): Bounds {
  if (sheet.area.left > 0) return sheet.area;
  const { left, top, right, bottom } = boundsOf(sheet.view.map.grid);
  const [from, to] = [onPage(sheet, { x: left, y: top }), onPage(sheet, { x: right, y: bottom })];
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** A thumbnail would be buried under names, so it leaves out whole kinds of place, the least first. */
function worthNaming({ options }: Sheet, byKind: Name[][], room: Bounds): Name[][] {
  if (options.hexPx >= THUMBNAIL_HEX_PX) return byKind;
  let spare = THUMBNAIL_NAME_SHARE * (room.right - room.left) * (room.bottom - room.top);
  return byKind.filter((names) => {
    for (const name of names) spare -= name.width * name.height;
    return spare >= 0;
  });
}

/** The names that there is room for, and where each goes. */
export function placeNames(sheet: Sheet): PlacedName[] {
  const { map, wizards } = sheet.view;
  if (!sheet.options.labels) return [];
  const [cities, ...lesser] = PLACE_KINDS.map((kind) =>
    map.places
      .filter((place) => place.kind === kind)
      .map((place) =>
        nameOf(
          sheet,
          kind,
          markedName(place.name, place.secret),
          centreOf(map.grid, place.hex),
          placePx(sheet, kind) * 0.45,
        ),
      ),
  );
  const regions = map.labels.map((label) => nameOf(sheet, 'region', markedName(label.text, label.secret), label, 0));
  const party = wizards
    .filter((wizard) => sheet.options.wizards && wizard.habit === 'hand')
    .map((wizard) => nameOf(sheet, 'wizard', wizard.name, wizard, wizardPx(sheet) / 2));
  const symbols = [cities, ...lesser].flat().map(({ x, y, clearance }) => ({
    left: x - clearance,
    top: y - clearance,
    right: x + clearance,
    bottom: y + clearance,
  }));
  // Wizards choose last, so that the other names keep still through a time-lapse.
  const room = roomFor(sheet);
  const names = [cities, regions, ...worthNaming(sheet, lesser, room), party]
    .flat()
    .filter((name) => name.width > 0 && isNear(room, name, 1));
  // On flat hexes the line through a centre is the top of the next hex, where its number is, so names sit above it.
  const lift = sheet.options.numbers && map.grid.orientation === 'flat' ? 0.35 : 0;
  const requests = names.map((name) => ({ ...name, y: name.y - lift * name.height }));
  return placeLabels(requests, room, symbols).flatMap((box, index) =>
    box &&
    isNear(sheet.area, { x: box.left, y: box.top }, names[index].width + names[index].height + sheet.options.hexPx)
      ? { ...names[index], box }
      : [],
  );
}

export function drawName({ lines, style, box }: PlacedName): string {
  const baseline = (line: number): number => box.top + style.sizePx * (0.86 + line * LINE_HEIGHT);
  return lines
    .map((text, line) => drawText(text, (box.left + box.right) / 2, baseline(line), { ...style, anchor: 'middle' }))
    .join('');
}
