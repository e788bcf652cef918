/** A seeded Balloon Chain player, and ways to set a scene for the tests. */

import {
  canFollow,
  findChains,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/chains.js";
import {
  isSettled,
  stepGame,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/game.js";
import {
  drawTo,
  playChain,
} from "../../../../modes/balloon_chain/static/balloon_chain/rules/moves.js";
import { fractions } from "../../../../modes/balloon_chain/static/balloon_chain/rules/random.js";

const PATIENCE_STEPS = 600;

export function stepUntil(game, done, step = stepGame) {
  for (let steps = 0; steps < PATIENCE_STEPS; steps++) {
    if (done(game)) return steps;
    step(game);
  }
  throw new Error(`Still waiting at step ${game.step}`);
}

export function settle(game) {
  stepUntil(game, isSettled);
  return game;
}

export function play(game, chain) {
  for (const balloon of chain) drawTo(game, balloon);
  return playChain(game);
}

/** Plays like a person: sometimes into a moving pile, and sometimes as long a chain as it can. */
export function runBot(game, { seed, chains, step = stepGame, onPlayed = () => {} }) {
  const random = fractions(seed);
  const landed = () => game.balloons.filter((balloon) => balloon.landed);
  for (let count = 0; count < chains; count++) {
    if (random() < 0.3) {
      const impatientAt = game.step + Math.floor(random() * 50);
      stepUntil(game, () => game.step >= impatientAt, step);
    } else {
      stepUntil(game, isSettled, step);
    }
    stepUntil(game, () => findChains(landed()).length > 0, step);
    const found = findChains(landed());
    const chain = found[Math.floor(random() * found.length)];
    while (random() < 0.8) {
      const next = landed().find((balloon) => canFollow(chain, balloon));
      if (next) chain.push(next);
    }
    onPlayed(play(game, chain));
  }
}
