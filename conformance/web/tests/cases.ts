// Cases that the tests open as files.

export const LOAN = `# Tuesday's game.
game = "main"
title = "A loan"

[position]
seats = ["red", "blue"] # Ann and Bob

[position.players]
red = { nation = "spanish", silver = 10 }

[[step]]
do = "lend"
from = "red"
to = "blue"
silver = 3
`;

export const SIGHTING = `game = "armada"
title = "A sighting"

[position]
phase = "naval-movement"
phasing = "spanish"

[position.units]
san-martin = { nation = "spanish", kind = "deep-draft", hex = "1012", strength = 8, sighting = "untried" }
revenge = { nation = "english", kind = "deep-draft", hex = "1010", strength = 6, munitions = 2 }

[[step]]
do = "spot"
target = "san-martin"
roll = 4
`;

/** Sixty ships of even strength that would just fill fifteen ports of odd value, which only a long search can rule out. */
export function hardPacking(): string {
  let seed = 7;
  const strengths = Array.from({ length: 60 }, () => 2 * (2000 + ((seed = (seed * 48271) % 2147483647) % 2000)));
  const value = Math.ceil(strengths.reduce((sum, each) => sum + each) / 15) | 1;
  const ports = Array.from({ length: 15 }, (_, at) => `p${at}`);
  return [
    'game = "armada"\n[given]\nsearch-limit = 1000000000\n[given.cities]',
    ...ports.map(
      (port, at) =>
        `${port} = { hex = "10${at + 10}", side = "spanish", port = true, activation-value = ${value + 2} }`,
    ),
    "[position.units]",
    ...strengths.map(
      (strength, at) => `s${at} = { nation = "spanish", kind = "deep-draft", hex = "1010", strength = ${strength} }`,
    ),
    '[[step]]\ndo = "deactivate"',
    ...ports.map((port, at) => `ports.${port} = ${JSON.stringify([0, 1, 2, 3].map((nth) => `s${4 * at + nth}`))}`),
  ].join("\n");
}

/** Three closed turns of Colony Quest, with Italy's income in each, and then its income and a build in the fourth. */
export const CAMPAIGN = [
  'game = "colony"\n[position]\nyear = 1900\nnations.italy = { spaces = 0, treasury = 0, income = 100 }',
  ...[1, 2, 3].map(() => '[[step]]\ndo = "collect-income"\nnation = "italy"\n[[step]]\ndo = "end-turn"'),
  '[[step]]\ndo = "collect-income"\nnation = "italy"',
  '[[step]]\ndo = "build"\nnation = "italy"\nitem = "cruiser"\n',
].join("\n");

export const VOYAGE = `game = "main"
[position]
seats = ["red", "blue"]
players.red = { nation = "spanish" }
ships.A = { player = "red", tile = "bay" }
tiles = { bay = {}, hill = {} }

[[step]]
do = "move"
ship = "A"
path = ["hill"]
`;
