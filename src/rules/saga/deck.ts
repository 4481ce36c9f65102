import type { Random } from '../../random/stream.ts';
import { DECK_SIZE } from './cards.ts';

/**
 * All 82 cards in one array: the hand, then the draw pile, then the discards. Cards only ever swap places, so none
 * can be lost. The pile is kept in no order and drawn from at random, which is a shuffle paid for a card at a time.
 */
export interface Deck {
  cards: Uint8Array;
  /** Where the hand ends; 0 before the deal. */
  held: number;
  /** Where the discards begin. */
  pileEnd: number;
}

/** The most that one check can draw: the eight other trumps, the card that ends the chain, and the refill. */
const MOST_DRAWN = 10;

export const newDeck = (): Deck => ({
  cards: Uint8Array.from({ length: DECK_SIZE }, (_, card) => card),
  held: 0,
  pileEnd: DECK_SIZE,
});

export const copyDeck = ({ cards, held, pileEnd }: Deck): Deck => ({ cards: cards.slice(), held, pileEnd });
export const handOf = (deck: Deck): Uint8Array => deck.cards.subarray(0, deck.held);
export const pileOf = (deck: Deck): Uint8Array => deck.cards.subarray(deck.held, deck.pileEnd);

function swap(cards: Uint8Array, a: number, b: number): void {
  const card = cards[a];
  cards[a] = cards[b];
  cards[b] = card;
}

/** Shuffles the discards back in if the next check could empty the pile. */
export function replenish(deck: Deck): void {
  if (deck.pileEnd - deck.held < MOST_DRAWN) deck.pileEnd = DECK_SIZE;
}

/** A place in the pile, at random: the top card of a shuffled one. */
export const topOfPile = (deck: Deck, random: Random): number => deck.held + random.below(deck.pileEnd - deck.held);

export function dealUpTo(deck: Deck, handSize: number, random: Random): void {
  while (deck.held < handSize) {
    replenish(deck);
    swap(deck.cards, topOfPile(deck, random), deck.held++);
  }
}

/** Discards the card at a place in the pile, and returns it. */
export function flip(deck: Deck, place: number): number {
  swap(deck.cards, place, --deck.pileEnd);
  return deck.cards[deck.pileEnd];
}

/** Discards the card at a place in the hand, and takes the one at a place in the pile instead. */
export function refill(deck: Deck, handPlace: number, pilePlace: number): void {
  flip(deck, pilePlace);
  swap(deck.cards, handPlace, deck.pileEnd);
}

/** Discards a card that was seen at the real table, wherever this deck has it. */
export function discardSeen(deck: Deck, card: number, random: Random): void {
  const place = deck.cards.indexOf(card);
  if (place < deck.held) refill(deck, place, topOfPile(deck, random));
  else if (place < deck.pileEnd) flip(deck, place);
}

/** Makes these cards the hand, and shuffles all the others into the pile. */
export function setHand(deck: Deck, hand: readonly number[]): void {
  for (const [place, card] of hand.entries()) swap(deck.cards, place, deck.cards.indexOf(card));
  deck.held = hand.length;
  deck.pileEnd = DECK_SIZE;
}
