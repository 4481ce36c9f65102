import { SUIT_OF, VALUE_OF } from './cards.ts';
import { abilityFor, chooseCard, resultOf, type Verdict, verdictOf } from './checks.ts';
import { copyDeck, type Deck, pileOf, refill, replenish } from './deck.ts';
import type { SagaSheet } from './sheet.ts';

export type Odds = Record<Verdict, number>;

export interface Check {
  /** The trump suit, which names the ability. */
  readonly suit: number;
  readonly difficulty: number;
}

/** The chance that flips from this pile, going on while they are trumps, add at least `need`. */
function chainChance(pile: Uint8Array, suit: number, need: number): number {
  const trumps = pile.filter((card) => SUIT_OF[card] === suit);
  const others = pile.filter((card) => SUIT_OF[card] !== suit);
  // Which trumps are out fixes both the need and the pile, whatever their order.
  const known = new Map<number, number>();
  const chanceFrom = (out: number, left: number, size: number): number => {
    if (left <= 1) return 1;
    let chance = known.get(out);
    if (chance === undefined) {
      let ways = others.reduce((count, card) => count + (VALUE_OF[card] >= left ? 1 : 0), 0);
      for (const [index, card] of trumps.entries())
        if (!(out & (1 << index))) ways += chanceFrom(out | (1 << index), left - VALUE_OF[card], size - 1);
      chance = ways / size;
      known.set(out, chance);
    }
    return chance;
  };
  return chanceFrom(0, need, pile.length);
}

/** The deck as a check finds it, the card that is played, and what that card leaves to be made up. */
function playInto(sheet: SagaSheet, check: Check): { deck: Deck; place: number; card: number; short: number } {
  const deck = copyDeck(sheet.deck);
  replenish(deck);
  const need = check.difficulty - abilityFor(sheet, check.suit);
  const place = chooseCard(deck, check.suit, need);
  const card = deck.cards[place];
  return { deck, place, card, short: need - VALUE_OF[card] };
}

/** The exact odds of the next check, or null if the hand is not known. */
export function countCheck(sheet: SagaSheet, check: Check): Odds | null {
  if (sheet.deck.held === 0) return null;
  const { deck, card, short } = playInto(sheet, check);
  if (SUIT_OF[card] !== check.suit)
    return { success: 0, failure: 0, mishap: 0, [verdictOf(resultOf(-short, card))]: 1 };
  const success = chainChance(pileOf(deck), check.suit, short);
  return { success, failure: 1 - success, mishap: 0 };
}

/**
 * The exact odds of the check after the next, over every card that could refill the hand. Null if the first is played
 * with a trump, whose flips leave too many piles to count.
 */
export function countSecondCheck(sheet: SagaSheet, first: Check, secondAfter: (result: number) => Check): Odds | null {
  if (sheet.deck.held === 0) return null;
  const { deck, place, card, short } = playInto(sheet, first);
  if (SUIT_OF[card] === first.suit) return null;
  const second = secondAfter(resultOf(-short, card));
  const each = Array.from(pileOf(deck), (_, drawn) => {
    const refilled = copyDeck(deck);
    refill(refilled, place, deck.held + drawn);
    return countCheck({ ...sheet, deck: refilled }, second) as Odds;
  });
  const mean = (verdict: Verdict): number => each.reduce((sum, odds) => sum + odds[verdict], 0) / each.length;
  return { success: mean('success'), failure: mean('failure'), mishap: mean('mishap') };
}
