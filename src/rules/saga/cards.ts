import { InputError, quote, suggest } from '../../world/input-error.ts';

const SUITS = ['swords', 'helms', 'arrows', 'shields', 'moons', 'orbs', 'hearts', 'crowns', 'dragons'];
export const MOONS = 4;
export const HEARTS = 6;
export const DRAGONS = 8;
const SUIT_SIZE = 9;

/** A card is its place in a sorted deck: nine to a suit, and a tenth dragon at the end. */
export const DECK_SIZE = 82;
export const SUIT_OF = Uint8Array.from({ length: DECK_SIZE }, (_, card) => Math.min(DRAGONS, card / SUIT_SIZE));
export const VALUE_OF = SUIT_OF.map((suit, card) => card - suit * SUIT_SIZE + 1);

export const cardName = (card: number): string => `${VALUE_OF[card]} ${SUITS[SUIT_OF[card]]}`;

export const cardNames = (cards: Iterable<number>): string =>
  Array.from(cards)
    .sort((a, b) => VALUE_OF[a] - VALUE_OF[b] || a - b)
    .map(cardName)
    .join(', ');

function readCard(typed: string): number {
  const [, digits, word] = /^(\d+)\s*(?:of\s+)?([a-z]+)$/.exec(typed) ?? [];
  if (word === undefined)
    throw new InputError(`${quote(typed)} is not a card; write a value and a suit, as in "6 moons".`);
  const suits = SUITS.filter((suit) => suit.startsWith(word));
  if (suits.length > 1) throw new InputError(`${quote(typed)} could be ${suits.join(' or ')}.`);
  if (suits.length === 0) throw new InputError(`${quote(word)} is not a suit. ${suggest(word, SUITS)}`);
  const suit = SUITS.indexOf(suits[0]);
  const highest = suit === DRAGONS ? SUIT_SIZE + 1 : SUIT_SIZE;
  const value = Number(digits);
  if (value < 1 || value > highest)
    throw new InputError(`${quote(typed)} is not in the deck: ${suits[0]} run from 1 to ${highest}.`);
  return suit * SUIT_SIZE + value - 1;
}

/** "6 moons, 3 of Orbs; 8d": any letter case, and any start of a suit's name that fits only one. */
export function readCards(text: string): number[] {
  const cards = text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .split(/[,;+]| and | then |(?<=[a-z]) (?=\d)/)
    .map((typed) => typed.trim())
    .filter((typed) => typed !== '')
    .map(readCard);
  const twice = cards.find((card, index) => cards.indexOf(card) < index);
  if (twice !== undefined) throw new InputError(`${cardName(twice)} is given twice, and the deck has only one.`);
  return cards;
}
